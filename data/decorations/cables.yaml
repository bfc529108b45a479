name: Cables
sprite: cables
place: ceiling
size: 1.3
