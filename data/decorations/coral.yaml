name: Coral
sprite: coral
size: 1.5
colour: "#ff8f9e"
