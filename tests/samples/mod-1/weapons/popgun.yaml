name: Popgun
behaviour: grenade
damage: 7
delay: 0.5
blast_radius: 2
colour: "#ff0000"
