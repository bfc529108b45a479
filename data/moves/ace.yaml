jump: 0.15
air_jump: 0.1
dash: 0.2
hook: 0.02
flight: 0.8
steadiness: 0.03
