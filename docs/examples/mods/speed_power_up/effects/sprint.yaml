name: Sprint
colour: "#ffa53d"
tuning:                # factors
  run_speed: 1.8
  run_acceleration: 1.8
  air_speed: 1.8
