name: Cat sign
sprite: cat_sign
size: 3
