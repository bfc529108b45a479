name: Crystal
sprite: crystal
size: 1.6
colour: "#8cecff"
