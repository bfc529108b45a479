name: Land mine
description: Blows up when an enemy comes near. Jump it, or shoot it from afar.
sprite: land_mine
size: 0.75
components:
  body: {knockback: 0}
  health: {points: 10}
  proximity: {radius: 1.7, arms_after: 1, fuse: 0.1}
  explodes: {weapon: mine}
  respawn: {after: 20}
