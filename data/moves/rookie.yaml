jump: 0.3
air_jump: 0.3
dash: 1.5
hook: 2
caution: 2
flight: 0
steadiness: 0.08
