extends: veteran
name: Ace
description: As quick and exact as the best people, and no more.
hands: ace
moves: ace
senses:
  reaction: 0.21
  turn: 0.06
  memory: 9
tactics:
  lead: 1
  range: 9
  high_ground: 0.7
  trigger: 0.8
  focus: 1
  wariness: 0.3
  footwork: 1
  weapon_sense: 1
  dodge: 0.65
  hook_enemies: 0.25
  greed: 2
  timing: 1
