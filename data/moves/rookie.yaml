# Walks where it can, and hooks only when it must.
jump: 0.2
air_jump: 0.2
dash: 1.5
hook: 1.2
tug: 0.3
caution: 2
flight: 0
coasting: 0
steadiness: 0.08
foresight: 75
