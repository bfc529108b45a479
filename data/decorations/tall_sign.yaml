name: Tall sign
sprite: tall_sign
place: ceiling
size: 3
stem: chain
