extends: casual
name: Rookie
description: Slow to notice you, wild with the gun, and often standing still.
hands: rookie
moves: rookie
senses:
  reaction: 0.45
  turn: 0.2
  hearing: 0
  memory: 2
  pickup_memory: 8
tactics:
  lead: 0.35
  footwork: 0.1
  weapon_sense: 0.03
  dodge: 0
  hook_enemies: 0
  greed: 0.1
  timing: 0
