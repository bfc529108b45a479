name: Speed
description: Run and steer half as fast again.
colour: "#ffd83d"
tuning:
  run_speed: 1.5
  run_acceleration: 1.5
  air_speed: 1.5
  air_acceleration: 1.5
  hook_pull_speed: 1.2
  dash_cooldown: 0.5
