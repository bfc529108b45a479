name: Blast jump
description: Ride your own grenades up through the gates. Quicker gates are worth more.
tip: Aim at your feet, then jump and fire together. Aim a little behind you to fly forward.
keys: [jump, fire]
order: 120
medals: {bronze: 154, silver: 227, gold: 300, platinum: 317}
weapons: [grenade]
tuning: {hook_length: 0, dashes: 0, air_jumps: 0}
roles:
  jumper: {side: blue, damage_taken: 0}
zones:
  gate: {in_order: true, colour: "#5affc8"}
counters:
  passed_at: {}
rules:
  start: {each: spawn, do: arm(grenade)}
  pass: {each: entry(gate), do: [score(max(15 - 2 * (time - passed_at), 3)), set(passed_at, time)]}
map:
  theme: frost
  zones:
    gate:
      - {x: 28, y: 11, width: 4, height: 4}
      - {x: 16, y: 12, width: 4, height: 4}
      - {x: 36, y: 13, width: 4, height: 4}
      - {x: 22, y: 14, width: 4, height: 4}
      - {x: 8, y: 12, width: 4, height: 4}
      - {x: 31, y: 15, width: 4, height: 4}
      - {x: 13, y: 15, width: 4, height: 4}
      - {x: 38, y: 12, width: 4, height: 4}
      - {x: 20, y: 16, width: 4, height: 4}
      - {x: 6, y: 14, width: 4, height: 4}
  tiles: |
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XX.............................................XX
    XX.............................................XX
    XX.............................................XX
    XX.............................................XX
    XX.............................................XX
    XX.............................................XX
    XX.............................................XX
    XX.............................................XX
    XX.............................................XX
    XX.............................................XX
    XX.............................................XX
    XX.............................................XX
    XX.............................................XX
    XX.............................................XX
    XX.............................................XX
    XX.............................................XX
    XX.............................................XX
    XX.............................................XX
    XX.............................................XX
    XX.............................................XX
    XX.............................................XX
    XX.............................................XX
    XX.............................................XX
    XX.............................................XX
    XX......................b......................XX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
