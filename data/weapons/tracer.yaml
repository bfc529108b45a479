name: Tracer
description: A thin beam that hits at once, for as long as the button is held. Keep it on them.
behaviour: beam
slot: 8
damage: 4
delay: 0.12
ammo: 0
range: 26
radius: 0.2
colour: "#ff5ad1"
sprite: laser
sound: hover
optional: true
