extends: veteran
name: Magpie
description: A hoarder. Times every pickup, runs from a fair fight, and swoops on the wounded.
tree: scavenger
tactics: {target: weakest, range: 12, grudge: 0, dodge: 1, hook_enemies: 0, greed: 3, timing: 1}
moves: {dash: -0.1, hook: 0.3, flight: 0.2}
