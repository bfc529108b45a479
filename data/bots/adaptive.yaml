extends: veteran
name: Adaptive
description: Not the quickest, but it learns how you dodge, jump, attack and run, and remembers.
brain: adaptive
tree: adaptive
senses:
  reaction: 0.3
tactics:
  footwork: 0.35
