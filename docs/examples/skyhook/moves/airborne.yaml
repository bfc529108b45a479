extends: regular
hook: 0
flight: 1.5
