name: Gear
sprite: gear
place: air
size: 3
