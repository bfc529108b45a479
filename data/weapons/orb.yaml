name: Orb thrower
description: Big, slow shots that can be seen coming.
behaviour: bullet
slot: 9
damage: 25
knockback: 6
delay: 0.9
ammo: 0
speed: 17
lifetime: 2.5
radius: 0.4
colour: "#ff3d6e"
sprite: rocket
shot_sprite: core
sound: grenade
optional: true
