extends: regular
name: Veteran
description: Seldom touches the ground, leads its shots and times the pickups.
hands: veteran
moves: veteran
senses:
  reaction: 0.26
  turn: 0.1
  memory: 7
  pickup_memory: 40
tactics:
  lead: 1
  range: 6.5
  wariness: 0.1
  footwork: 1
  weapon_sense: 0.9
  dodge: 0.65
  hook_enemies: 0.35
  timing: 0.8
  blast_jumps: 0.7
