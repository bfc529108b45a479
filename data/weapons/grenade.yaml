name: Grenade launcher
description: Bursts on a fighter or a square hit, and skips off a glancing one. Fire at your feet to fly.
behaviour: grenade
slot: 3
damage: 0
delay: 0.5
ammo: 10
speed: 31
gravity: 22
lifetime: 2
radius: 0.22
elasticity: 0.55
burst_speed: 9
blast_radius: 4.2
blast_damage: 60
blast_push: 19
self_damage: 0.5
colour: "#8fe35a"
sprite: grenade
sound: grenade
