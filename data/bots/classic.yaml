# The bot that Guimarães built for the first Go Dash (2019), kept as the control in comparisons.
name: Classic
description: Patrols, chases and fires straight. It never pauses, dashes or hooks.
brain: fsm
fsm: classic
variation: 0
hands: perfect
moves: classic
senses:
  shape: circle  # smaller than the screen, in place of a reaction time
  radius: 11
  reaction: 0
  turn: 0.04
  hearing: 0
  memory: 0
  pickup_memory: 0
tactics:
  target: nearest
  grudge: 0
  wariness: 0
  footwork: 1
  lead: 0
  trigger: 1
  weapon_sense: 0
  dodge: 0
  hook_enemies: 0
  greed: 0
  timing: 0
  role: attack
