name: Fury
damage_dealt: 2
tuning: {run_speed: 1.25}
colour: "#ff5d73"
