name: Climb
description: Hook from rock to rock up a metal shaft, and drop back down. Quicker gates are worth more.
tip: The hook slips off metal, so aim at the rock. Let go while you are still rising, and throw again at once.
keys: [hook, jump]
order: 110
medals: {bronze: 1, silver: 2, gold: 3, platinum: 4}
weapons: []
tuning: {dashes: 0}
zones:
  gate: {in_order: true, colour: "#5affc8"}
counters:
  passed_at: {}
rules:
  start: {each: spawn, do: move_to(gate)}
  pass: {each: entry(gate), do: [score(max(15 - 2 * (time - passed_at), 3)), set(passed_at, time)]}
map:
  theme: steeple
  zones:
    gate:
      - {x: 6, y: 31, width: 4, height: 4}
      - {x: 31, y: 58, width: 4, height: 4}
      - {x: 17, y: 3, width: 7, height: 4}
  tiles: |
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXX.............................XXXXXX
    XXXXXX.............................XXXXXX
    XXXXXX.............................XXXXXX
    XXXXXX.............................XXXXXX
    XXXXXX.........................====XXXXXX
    XXXXXX.............................XXXXXX
    XXXXXX.............................XXXXXX
    XXXXXX.............................XXXXXX
    XXXXXX................####.........XXXXXX
    XXXXXX................####.........XXXXXX
    XXXXXX.............................XXXXXX
    XXXXXX.............................XXXXXX
    XXXXXX.............................XXXXXX
    XXXXXX.............................XXXXXX
    XXXXXX.............................XXXXXX
    XXXXXX.............................XXXXXX
    XXXXXX...####......................XXXXXX
    XXXXXX...####......................XXXXXX
    XXXXXX.............................XXXXXX
    XXXXXX.............................XXXXXX
    XXXXXX.............................XXXXXX
    XXXXXX.............................XXXXXX
    XXXXXX.............................XXXXXX
    XXXXXX.............................XXXXXX
    XXXXXX...................####......XXXXXX
    XXXXXX...................####......XXXXXX
    XXXXXX.............................XXXXXX
    XXXXXX.............................XXXXXX
    XXXXXX.............................XXXXXX
    XXXXXX.............................XXXXXX
    XXXXXX.............................XXXXXX
    XXXXXX====.........................XXXXXX
    XXXXXX........####.................XXXXXX
    XXXXXX........####.................XXXXXX
    XXXXXX.............................XXXXXX
    XXXXXX.............................XXXXXX
    XXXXXX.............................XXXXXX
    XXXXXX.............................XXXXXX
    XXXXXX.............................XXXXXX
    XXXXXX.............................XXXXXX
    XXXXXX.....................####....XXXXXX
    XXXXXX.....................####....XXXXXX
    XXXXXX.............................XXXXXX
    XXXXXX.............................XXXXXX
    XXXXXX.............................XXXXXX
    XXXXXX.............................XXXXXX
    XXXXXX.............................XXXXXX
    XXXXXX.............................XXXXXX
    XXXXXX....####.....................XXXXXX
    XXXXXX....####.....................XXXXXX
    XXXXXX.............................XXXXXX
    XXXXXX.............................XXXXXX
    XXXXXX.............................XXXXXX
    XXXXXX.............................XXXXXX
    XXXXXX.............................XXXXXX
    XXXXXX.............................XXXXXX
    XXXXXX.............................XXXXXX
    XXXXXX.............................XXXXXX
    XXXXXX..............b..............XXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
