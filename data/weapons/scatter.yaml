name: Scatter gun
description: Five pellets that fade quickly. Get close.
behaviour: bullet
slot: 2
damage: 10
knockback: 2
delay: 0.5
ammo: 10
pellets: 5
spread: 16
speed: 86
lifetime: 0.2
colour: "#ff9d4d"
sprite: scatter
sound: scatter
