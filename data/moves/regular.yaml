jump: 0.2
air_jump: 0.2
dash: 0.3
hook: 0.15
flight: 0.3
steadiness: 0.04
