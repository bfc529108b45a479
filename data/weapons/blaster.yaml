name: Blaster
description: Never runs out. Hold to repeat, or click to fire a little faster.
behaviour: bullet
slot: 1
damage: 10
knockback: 1.5
delay: 0.22
click_delay: 0.14
ammo: 0
speed: 69
lifetime: 0.6
colour: "#ffd45e"
sprite: blaster
sound: blaster
