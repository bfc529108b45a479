extends: health
health: 60
respawn: 30
