name: Clock
sprite: clock
place: air
size: 3.6
