name: Great bell
sprite: bell
place: ceiling
size: 4
stem: chain
sway: 0.015
