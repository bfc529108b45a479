name: Regular
description: Knows the weapons and the map, and swings about with some confidence.
brain: tree
fsm: thesis
tree: survivor
hands: regular
moves: regular
senses:
  reaction: 0.3
  turn: 0.14
  hearing: 40
  memory: 5
  pickup_memory: 20
tactics:
  lead: 0.96
  wariness: 0.1
  footwork: 0.85
  weapon_sense: 0.6
  dodge: 0.4
  hook_enemies: 0.2
  greed: 0.9
  timing: 0.4
  blast_jumps: 0.3
  range: 7
  focus: 0.1
