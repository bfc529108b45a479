extends: regular
name: Coward
description: Shoots from afar, and runs when you come close.
tree: timid
tactics:
  range: 18
  weapons: {harpoon: 3}
