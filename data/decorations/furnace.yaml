name: Furnace
sprite: furnace
size: 3.4
