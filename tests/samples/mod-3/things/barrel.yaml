name: Barrel
sprite: crate
components:
  body: {knockback: 0.2}
  health: {points: 15}
  proximity: {radius: 2, fuse: 0.5}
  explodes: {weapon: grenade}
  drops: {thing: chilli, lasts: 9}
  respawn: {after: 4}
