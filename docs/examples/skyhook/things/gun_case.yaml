name: Gun case
description: Shoot it open for a harpoon.
sprite: crate
components:
  body: {knockback: 0.5}
  health: {points: 40}
  drops: {thing: harpoon, lasts: 10}
  respawn: {after: 30}
