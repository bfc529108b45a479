name: Fern
sprite: fern
size: 1.3
sway: 0.06
