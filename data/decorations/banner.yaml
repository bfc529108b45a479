name: Banner
sprite: banner
place: ceiling
size: 3.2
colour: "#e8b85a"
sway: 0.025
