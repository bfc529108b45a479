# godash play --mod docs/examples/mods/homing_rocket --mode hornet_nest
extends: dm
name: Hornet nest
description: Everyone starts with homing rockets. Most kills wins.
weapons: [hornets]
