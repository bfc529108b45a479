extends: coward
name: Moth
description: A coward that lives on its hook, with shaky hands.
hands: jittery
moves: airborne
