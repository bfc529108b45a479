name: Girder
sprite: girder
size: 1.04
stem: girder
