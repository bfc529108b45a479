name: Double damage
description: Every hit counts twice.
colour: "#ff4fd8"
damage_dealt: 2
