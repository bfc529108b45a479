name: Palm
sprite: palm
size: 5.8
sway: 0.025
