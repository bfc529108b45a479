name: Health
health: 20
respawn: 15
sprite: health
