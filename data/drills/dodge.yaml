name: Dodge
description: Shoot back under fire. Your hits are worth more for each second that no orb touches you, up to 5.
tip: The orbs curve after you, but cannot turn sharply. Let one come close, and then jump or dash aside.
keys: [jump, dash, fire]
order: 80
medals: {bronze: 90, silver: 171, gold: 459, platinum: 499}
tuning: {hook_length: 0}
roles:
  turret: {side: red, rooted: true, health: 1000, weapons: [orb], size: 1.3}
counters:
  unhurt: {}    # seconds
  worth: {name: A hit is worth, show: true}
rules:
  begin: {each: round_start, do: add_bots(veteran, turret, 2)}
  charge: {each: second, for: not turret, do: [set(worth, min(unhurt, 5)), add(unhurt)]}
  hit: {each: hit, for: not turret, do: [score(worth), victim.heal]}
  struck: {each: wound, for: not turret, do: [set(worth, 0), set(unhurt, 0), heal]}
map:
  theme: ironworks
  tiles: |
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXX...............................XXXXXXXXX
    XXXXXXXXX...............................XXXXXXXXX
    XXXXXXXXX........r.............r........XXXXXXXXX
    XXXXXXXXX...............................XXXXXXXXX
    XXXXXXXXX...............................XXXXXXXXX
    XXXXXXXXX...............................XXXXXXXXX
    XXXXXXXXX...............................XXXXXXXXX
    XXXXXXXXX...............................XXXXXXXXX
    XXXXXXXXX...............................XXXXXXXXX
    XXXXXXXXX...............................XXXXXXXXX
    XXXXXXXXX...............................XXXXXXXXX
    XXXXXXXXX...............................XXXXXXXXX
    XXXXXXXXX...............b...............XXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
