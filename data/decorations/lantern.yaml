name: Lantern
sprite: lantern
place: ceiling
size: 1.7
stem: chain
sway: 0.04
