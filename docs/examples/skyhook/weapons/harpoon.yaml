name: Harpoon
description: Slow and heavy. Knocks people off ledges.
damage: 35
knockback: 25
delay: 0.9
speed: 60
gravity: 8
ammo: 6
colour: "#7de3ff"
sprite: laser
sound: grenade
