name: Hammer
description: Two blows kill, and it never runs out. Hook them in first.
behaviour: swing
slot: 5
damage: 55
knockback: 12
delay: 0.45
ammo: 0
reach: 2.2
arc: 130
colour: "#ffe9c2"
sprite: hammer
sound: hammer
optional: true
