# As the veteran, with a little more of the dash.
jump: -0.25
air_jump: -0.4
dash: 0.3
hook: -0.4
tug: 0.17
caution: 1
flight: 0
coasting: 0.2
steadiness: 0.002
