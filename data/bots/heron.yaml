extends: veteran
name: Heron
description: A sniper. Fetches the laser, stands still on a high perch, and backs off if you close in.
tree: sniper
tactics: {range: 19, high_ground: 1, footwork: 0.1, trigger: 0.3, dodge: 0.1, hook_enemies: 0, role: defend, weapons: {laser: 5}}
moves: casual
hands: {tremor: 0.8, click_time: 0.25}
