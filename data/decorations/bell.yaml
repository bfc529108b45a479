name: Bell
sprite: bell
place: ceiling
size: 1.8
stem: chain
sway: 0.03
