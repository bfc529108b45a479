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
  lead: 0.86
  range: 10
  wariness: 0.4
  footwork: 0.9
  weapon_sense: 0.7
  dodge: 0.65
  hook_enemies: 0.35
  greed: 1.1
  timing: 0.8
