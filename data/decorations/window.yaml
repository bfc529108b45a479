name: Stained window
sprite: window
place: air
size: 4.4
opacity: 0.8
