name: Red banner
sprite: banner
place: ceiling
size: 3.2
colour: "#f2606a"
sway: 0.025
