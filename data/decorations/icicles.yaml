name: Icicles
sprite: drips
place: ceiling
size: 1.6
colour: "#bfe9ff"
