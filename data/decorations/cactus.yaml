name: Cactus
sprite: cactus
size: 2.6
