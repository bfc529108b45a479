name: Speed
description: Run faster for a while.
sprite: power_speed
size: 1.6
components:
  gives: {effect: speed, seconds: 12}
  respawn: {after: 30}
