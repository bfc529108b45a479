name: Ice
description: Slippery ground. Slow to start on, and slower to stop.
blocks: true
holds_hook: true
tuning:
  ground_friction: 0.035
  run_acceleration: 36
  run_drag: 4
colour: "#bfeaff"
