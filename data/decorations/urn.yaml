name: Urn
sprite: urn
size: 1.3
