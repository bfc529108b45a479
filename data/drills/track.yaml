name: Track
description: Hold the beam on the runner as it moves. A hit is worth more with each one before it, up to 3, until you slip off.
tip: Watch the runner, not the crosshair. Match their speed, and after a turn slide back on instead of jerking.
keys: [fire]
order: 20
medals: {bronze: 1, silver: 2, gold: 3, platinum: 4}
weapons: [tracer]
roles:
  shooter: {side: blue, rooted: true}
  runner: {side: red, health: 1000, weapons: [], tuning: {run_speed: 0.7, jump_speed: 0.85, air_jumps: 0, dashes: 0, hook_length: 0}}
counters:
  misses: {}
  streak: {name: Hits in a row, show: true}
rules:
  begin: {each: round_start, do: add_bots(moving_dummy, runner)}
  shot: {each: shot, do: add(misses)}
  slip: {each: shot, when: misses > 2, do: set(streak, 0)}
  hit: {each: hit, do: [add(streak), set(misses, 0), victim.heal]}
  pay: {each: hit, when: victim.speed > 2, do: score(min(streak - 1, 3))}
map:
  theme: ironworks
  tiles: |
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXX.............................XXXXXXXXXX
    XXXXXXXXXX.............................XXXXXXXXXX
    XXXXXXXXXX.............................XXXXXXXXXX
    XXXXXXXXXX.............................XXXXXXXXXX
    XXXXXXXXXX.............................XXXXXXXXXX
    XXXXXXXXXX.............................XXXXXXXXXX
    XXXXXXXXXX.............................XXXXXXXXXX
    XXXXXXXXXX..............b..............XXXXXXXXXX
    XXXXXXXXXX.............===.............XXXXXXXXXX
    XXXXXXXXXX.............................XXXXXXXXXX
    XXXXXXXXXX.............................XXXXXXXXXX
    XXXXXXXXXX.............................XXXXXXXXXX
    XXXXXXXXXX.............................XXXXXXXXXX
    XXXXXXXXXX.............................XXXXXXXXXX
    XXXXXXXXXX.......XXX.........XXX.......XXXXXXXXXX
    XXXXXXXXXX...r...XXX.........XXX.......XXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
