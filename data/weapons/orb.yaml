name: Orb thrower
description: Big, slow shots that curve a little after their target.
behaviour: bullet
slot: 9
damage: 25
knockback: 6
delay: 1.2
ammo: 0
speed: 16
turn_rate: 40
seek_range: 30
lifetime: 2
radius: 0.4
colour: "#ff3d6e"
sprite: rocket
shot_sprite: core
sound: grenade
optional: true
