extends: veteran
name: Ace
description: As quick and exact as the best people, and no more.
hands: ace
moves: ace
senses:
  reaction: 0.21
  memory: 9
tactics:
  lead: 1
  range: 11
  wariness: 1
  footwork: 1
  weapon_sense: 1
  dodge: 0.9
  hook_enemies: 0.45
  greed: 1.6
  timing: 1
