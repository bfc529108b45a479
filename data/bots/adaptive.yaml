extends: veteran
name: Adaptive
description: Not the quickest, but it learns how you dodge, jump, attack and run, and remembers.
brain: adaptive
tree: adaptive
hands: ace
senses:
  reaction: 0.38
tactics:
  lead: 1
  footwork: 0.35
