name: Sledge
description: Slow, long and wide. It sends them flying.
behaviour: swing
slot: 1
damage: 70
knockback: 28
delay: 0.8
ammo: 0
reach: 3          # tiles
arc: 180          # degrees
colour: "#ffd45e"
sprite: hammer
sound: hammer
optional: true
