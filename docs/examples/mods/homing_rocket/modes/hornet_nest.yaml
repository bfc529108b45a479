extends: dm
name: Hornet nest
description: Everyone starts with homing rockets. Most kills wins.
weapons: [hornets]
