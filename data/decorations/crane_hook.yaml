name: Crane hook
sprite: crane_hook
place: ceiling
size: 1.6
stem: chain
sway: 0.03
