name: Springboard
launch_y: 18
colour: "#ff9f43"
