name: Tree
sprite: tree
size: 5.2
sway: 0.02
