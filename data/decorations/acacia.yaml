name: Acacia
sprite: acacia
size: 5
sway: 0.015
