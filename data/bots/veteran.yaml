extends: regular
name: Veteran
description: Seldom touches the ground, leads its shots and times the pickups.
hands: veteran
moves: veteran
senses:
  reaction: 0.25
  turn: 0.1
  memory: 7
  pickup_memory: 40
tactics:
  lead: 0.92
  range: 10
  wariness: 0.7
  footwork: 0.9
  weapon_sense: 0.8
  dodge: 0.65
  hook_enemies: 0.35
  greed: 1.3
  timing: 0.8
