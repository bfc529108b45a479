name: Limpet
sprite: land_mine
size: 0.6
components:    # with no `body`, it does not fall
  health: {points: 10}
  proximity: {radius: 2.4, arms_after: 1.5, fuse: 0.1}
  explodes: {weapon: limpets}
