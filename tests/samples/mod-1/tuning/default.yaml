extends: default
air_jumps: 2
