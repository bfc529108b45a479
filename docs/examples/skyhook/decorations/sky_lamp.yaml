name: Sky lamp
sprite: lantern
place: ceiling
size: 2
stem: chain
colour: "#b8e8ff"
