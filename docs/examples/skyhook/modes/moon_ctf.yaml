extends: ctf
name: Moon flags
description: Capture the flag in low gravity, with harpoons.
tuning: moon
weapons: [harpoon, blaster]
