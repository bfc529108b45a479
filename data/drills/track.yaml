name: Track
description: Hold the beam on the drone. Each hit in a row is worth more, up to 3. Ten misses in a row cost 4.
tip: Watch the drone, not the crosshair. Match its speed, and after a turn slide back on instead of jerking.
keys: [fire]
order: 20
medals: {bronze: 113, silver: 335, gold: 657, platinum: 870}
weapons: [tracer]
roles:
  shooter: {side: blue, rooted: true}
  drone: {side: red, helpless: true, health: 1000, weapons: [], tuning: {gravity: 0, air_friction: 0}}
zones:
  left_end: {hidden: true}
  right_end: {hidden: true}
counters:
  across: {}    # the drone's speed, since a push only adds to it
  rise: {}
  new_rise: {}
  misses: {}
  streak: {name: Hits in a row, show: true}
rules:
  begin: {each: round_start, do: add_bots(dummy, drone)}
  launch: {each: spawn, for: drone, do: [set(across, 6), push(across, 0)]}
  hover: {each: seconds(0.1), for: drone, do: push(0, 0.5)}    # against the least gravity that there can be
  turn_back:
    for: inside(left_end) and across < 0 or inside(right_end) and across > 0
    do: [push(-2 * across, 0), set(across, -across)]
  feint:
    each: seconds(1.1)
    for: drone and chance(0.3)
    do: [push(-2 * across, 0), set(across, -across)]
  weave:
    each: seconds(0.9)
    for: drone
    do: [set(new_rise, random(-3, 3) + (15 - height) / 2), push(0, new_rise - rise), set(rise, new_rise)]
  shot: {each: shot, do: add(misses)}
  slip: {each: shot, when: misses > 2, do: set(streak, 0)}
  lost: {each: shot, when: misses % 10 == 0, do: score(-min(points, 4))}
  hit: {each: hit, do: [score(min(streak + 1, 3)), add(streak), set(misses, 0), victim.heal]}
map:
  theme: ironworks
  zones:
    left_end: {x: 5, y: 4, width: 8, height: 18}
    right_end: {x: 36, y: 4, width: 8, height: 18}
  tiles: |
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXX.......................................XXXXX
    XXXXX.......................................XXXXX
    XXXXX.......................................XXXXX
    XXXXX.......................................XXXXX
    XXXXX.......................................XXXXX
    XXXXX.......................................XXXXX
    XXXXX...................r...................XXXXX
    XXXXX.......................................XXXXX
    XXXXX.......................................XXXXX
    XXXXX.......................................XXXXX
    XXXXX.......................................XXXXX
    XXXXX.......................................XXXXX
    XXXXX.......................................XXXXX
    XXXXX.......................................XXXXX
    XXXXX.......................................XXXXX
    XXXXX...................b...................XXXXX
    XXXXX..................XXX..................XXXXX
    XXXXX.................XXXXX.................XXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
