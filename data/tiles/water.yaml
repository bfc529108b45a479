name: Water
description: Slow and buoyant. Hold down to dive, and jump to swim up and out.
drag: 0.11
buoyancy: 1.4
swim_speed: 8
tuning:
  run_speed: 8
  air_speed: 8
  hook_pull_speed: 14
colour: "#3d9be9"
