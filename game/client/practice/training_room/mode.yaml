# Everyone also holds every weapon, and none runs out.
extends: dm
name: Free practice
description: Nothing to win.
respawn_time: 0.8
give_up_penalty: 0
spawn_protection: 0
roles:
  dummy: {name: Target, bots: [dummy], marked: true}
  wanderer: {name: Target, bots: [moving_dummy], marked: true, weapons: []}    # or it would lay mines
