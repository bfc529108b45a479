name: Kelp
sprite: kelp
size: 3
sway: 0.08
