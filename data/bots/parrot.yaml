extends: regular
name: Parrot
description: A mimic. Plays your own moves back at you, as in a mirror.
brain: mirror
mirror: {rest: 2, tolerance: 0.4}
