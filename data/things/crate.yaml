name: Crate
description: Shoot it for the health inside.
sprite: crate
size: 1.1
components:
  body: {knockback: 0.6}
  health: {points: 30}
  drops: {thing: health, lasts: 15}
  respawn: {after: 20}
