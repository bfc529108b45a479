name: Homing rocket
description: Slow, and turns after whoever is ahead of it. Dodge late, or lead it into a wall.
behaviour: bullet
slot: 6
damage: 10
delay: 1
ammo: 4
speed: 22
lifetime: 2.4
radius: 0.2
turn_rate: 130
seek_cone: 100
seek_range: 18
blast_radius: 3.2
blast_damage: 50
blast_push: 15
self_damage: 0.5
colour: "#ff7a45"
sprite: rocket
shot_sprite: missile
trail: true
sound: rocket
optional: true
