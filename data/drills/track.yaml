name: Track
description: Hold the beam on the runner. Hits in a row are worth up to 3 each, and two misses start you again.
tip: Watch the runner, not the crosshair. Match their speed, and after a turn slide back on instead of jerking.
keys: [fire]
order: 20
medals: {bronze: 1, silver: 2, gold: 3, platinum: 4}
weapons: [tracer]
roles:
  shooter: {side: blue, rooted: true}
  runner: {side: red, health: 1000, weapons: [], tuning: {run_speed: 0.75, air_jumps: 0, dashes: 0, hook_length: 0}}
counters:
  misses: {}
  streak: {name: Hits in a row, show: true}
rules:
  begin: {each: round_start, do: add_bots(moving_dummy, runner)}
  shot: {each: shot, do: add(misses)}
  slip: {each: shot, when: misses > 2, do: set(streak, 0)}
  hit: {each: hit, do: [score(min(streak // 2, 3)), add(streak), set(misses, 0), victim.heal]}
map:
  theme: ironworks
  tiles: |
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXX...................................XXXXXXX
    XXXXXXX...................................XXXXXXX
    XXXXXXX...................................XXXXXXX
    XXXXXXX...................................XXXXXXX
    XXXXXXX...................................XXXXXXX
    XXXXXXX...................................XXXXXXX
    XXXXXXX.................b.................XXXXXXX
    XXXXXXX................===................XXXXXXX
    XXXXXXX...................................XXXXXXX
    XXXXXXX...................................XXXXXXX
    XXXXXXX...................................XXXXXXX
    XXXXXXX...................................XXXXXXX
    XXXXXXX..======...................======..XXXXXXX
    XXXXXXX...................................XXXXXXX
    XXXXXXX...................................XXXXXXX
    XXXXXXX...............XXXXX...............XXXXXXX
    XXXXXXX.....r.........XXXXX...............XXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
