name: Mines
description: Toss one where enemies will pass. It arms in a second, and three can be out at once.
behaviour: bullet
slot: 7
damage: 0
delay: 0.6
ammo: 3
speed: 13
lifetime: 0.02                # it is a land mine at once, and flies on as one
leaves: land_mine
most_left: 3
left_for: 60
blast_radius: 3.6
blast_damage: 100
blast_push: 22
self_damage: 0.5
colour: "#ffb42e"
sprite: mine
sound: mine
optional: true
