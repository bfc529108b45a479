name: Chain
sprite: chain
place: ceiling
size: 1.04
stem: chain
