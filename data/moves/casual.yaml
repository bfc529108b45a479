# Hooks and dashes when that saves a good deal.
jump: 0.1
air_jump: 0.1
dash: 0.6
hook: 0.4
tug: 0.2
caution: 1.5
flight: 0
coasting: 0
steadiness: 0.05
foresight: 75
