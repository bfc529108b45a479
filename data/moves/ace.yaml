# As the veteran, with a little more of the dash.
jump: -0.25
air_jump: -0.45
dash: 0.3
hook: -0.38
tug: 0.17
caution: 1
flight: -0.2
coasting: 0.45
steadiness: 0
