extends: ace
name: Runner
description: Every move, and perfect hands. It shows what a map allows.
variation: 0
hands: perfect
moves: runner
senses:
  hearing: 32
tactics:
  range: 14
  wariness: 1
  dodge: 0.9
  greed: 3
