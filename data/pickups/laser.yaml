name: Laser
weapon: laser
respawn: 15
