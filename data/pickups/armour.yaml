name: Armour
armour: 15
respawn: 15
sprite: armour
