name: Hornets
description: Three small rockets that fan out, and then close in.
behaviour: bullet
slot: 1
damage: 4
pellets: 3
spread: 60
delay: 1.2
ammo: 0
speed: 20
lifetime: 1.8
radius: 0.1
turn_rate: 170    # degrees a second
seek_cone: 140    # degrees
seek_range: 16    # tiles
blast_radius: 2
blast_damage: 14
blast_push: 6
colour: "#ffb42e"
sprite: rocket
shot_sprite: missile
trail: true
sound: rocket
optional: true
