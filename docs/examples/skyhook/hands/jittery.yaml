extends: regular
tremor: 6
