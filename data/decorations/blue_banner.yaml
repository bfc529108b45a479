name: Blue banner
sprite: banner
place: ceiling
size: 3.2
colour: "#74b8ff"
sway: 0.025
