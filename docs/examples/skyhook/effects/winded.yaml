name: Winded
colour: "#9fb8d0"
tuning: {run_speed: 0.7, dashes: 0}
