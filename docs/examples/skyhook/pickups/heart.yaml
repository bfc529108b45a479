name: Big heart
health: 100
armour: 25
respawn: 30
sprite: heart
