name: Vine
sprite: vine
place: ceiling
size: 3
sway: 0.06
