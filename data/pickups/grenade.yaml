name: Grenade launcher
weapon: grenade
respawn: 15
