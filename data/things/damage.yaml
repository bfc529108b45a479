name: Double damage
description: Hit twice as hard for a while.
sprite: power_damage
size: 1.6
components:
  gives: {effect: damage, seconds: 12}
  respawn: {after: 30}
