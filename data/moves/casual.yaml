jump: 0.25
air_jump: 0.25
dash: 0.6
hook: 0.6
caution: 1.5
flight: 0
steadiness: 0.06
