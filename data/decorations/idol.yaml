name: Idol
sprite: idol
size: 3.6
