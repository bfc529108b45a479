name: Barrel
sprite: barrel
size: 1.3
