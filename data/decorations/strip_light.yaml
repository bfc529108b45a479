name: Strip light
sprite: strip_light
place: ceiling
size: 1
colour: "#a8f0ff"
