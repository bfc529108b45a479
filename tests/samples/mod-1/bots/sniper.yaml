extends: regular
senses: {reaction: 0.3}
tactics:
  range: 14
  weapons: {laser: 3}
hands: veteran
moves: {hook: 2}
tree: wary
