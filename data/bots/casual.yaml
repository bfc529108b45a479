extends: regular
name: Casual
description: Plays now and then. A fair first opponent.
hands: casual
moves: casual
senses:
  reaction: 0.35
  memory: 3.5
  pickup_memory: 12
tactics:
  target: nearest
  lead: 0.75
  focus: 0
  wariness: 0
  footwork: 0.6
  weapon_sense: 0.2
  dodge: 0.2
  hook_enemies: 0.08
  greed: 0.3
  timing: 0.1
  blast_jumps: 0
  range: 6
  trigger: 0.9
