extends: flick
name: Harpooning
description: Spear the targets. A hit is 10 points, and each shot costs 1.
tip: The harpoon drops, so aim a little high.
weapons: [harpoon]
time_limit: 30
medals: {bronze: 50, silver: 90, gold: 130}
