# As the veteran, with a little more of the dash.
jump: -0.2
air_jump: -0.35
dash: 0.3
hook: -0.25
tug: 0.17
caution: 1
flight: 0.03
coasting: 0.2
steadiness: 0.005
