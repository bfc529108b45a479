name: Scatter gun
weapon: scatter
respawn: 15
