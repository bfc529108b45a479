name: Bush
sprite: bush
size: 1.2
