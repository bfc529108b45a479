name: Laser
description: Hits at once, and bounces off one wall.
behaviour: beam
slot: 4
damage: 50
knockback: 3
delay: 0.8
ammo: 10
range: 25
bounces: 1
radius: 0.05
colour: "#6ee7ff"
sprite: laser
sound: laser
