name: Snowman
sprite: snowman
size: 1.6
