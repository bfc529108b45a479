name: Shield
description: Shrug off most of each hit for a while.
sprite: power_shield
size: 1.6
components:
  gives: {effect: shield, seconds: 12}
  respawn: {after: 30}
