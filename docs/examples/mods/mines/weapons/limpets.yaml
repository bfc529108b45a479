name: Limpets
description: Mines that stay where their flight ends, on a wall or in the air.
slot: 7
damage: 0
delay: 0.6
ammo: 5
speed: 25
lifetime: 0.3
leaves: limpet
most_left: 5
left_for: 45
blast_radius: 4.5    # the limpet's, when it explodes
blast_damage: 90
blast_push: 20
sprite: mine
sound: mine
optional: true
