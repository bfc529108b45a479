name: Pine
sprite: pine
size: 5.2
sway: 0.012
