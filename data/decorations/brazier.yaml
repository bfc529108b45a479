name: Brazier
sprite: brazier
size: 2.2
