name: Crucible
sprite: crucible
place: ceiling
size: 2.8
stem: chain
sway: 0.015
