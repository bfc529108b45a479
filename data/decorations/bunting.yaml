name: Bunting
sprite: bunting
place: ceiling
size: 1.3
