name: Screen
sprite: screen
place: air
size: 2.2
