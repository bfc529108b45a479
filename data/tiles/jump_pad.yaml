name: Jump pad
description: Throws whoever touches it about 20 tiles up.
launch_y: 39
colour: "#ffc83d"
