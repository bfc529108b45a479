name: Slowed
description: Run and steer at little over half the speed.
colour: "#7fb4ff"
sound: chill
tuning:
  run_speed: 0.55
  air_speed: 0.7
  hook_pull_speed: 0.75
  dash_cooldown: 2
