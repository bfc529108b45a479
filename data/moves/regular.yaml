# Takes whichever move is quickest.
jump: 0.05
air_jump: 0.05
dash: 0.35
hook: 0.12
tug: 0.12
caution: 1
flight: 0
coasting: 0
steadiness: 0.02
foresight: 75
