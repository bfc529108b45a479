name: Anchor
sprite: anchor
size: 2
