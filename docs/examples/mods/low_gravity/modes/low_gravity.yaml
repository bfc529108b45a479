extends: dm
name: Low gravity
description: Deathmatch on the moon. Jumps go three times as high.
tuning:
  gravity: 13          # usually 39
  air_speed: 11        # more steering, for the longer flights
  air_friction: 0.02
