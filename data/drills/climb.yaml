name: Climb
description: Hook from rock to rock up a metal shaft. Quicker gates are worth more.
tip: The hook slips off metal, so aim at the rock. Let go while you are still rising, and throw again at once.
keys: [hook, jump]
order: 110
medals: {bronze: 78, silver: 161, gold: 216, platinum: 266}
weapons: []
tuning: {dashes: 0, air_jumps: 0}
zones:
  gate: {in_order: true, colour: "#5affc8"}
counters:
  passed_at: {}
rules:
  start: {each: spawn, do: move_to(gate)}
  pass: {each: entry(gate), do: [score(max(15 - 4 * (time - passed_at), 3)), set(passed_at, time)]}
  again: {each: finish(gate), do: move_to(gate)}
map:
  theme: steeple
  zones:
    gate:
      - {x: 13, y: 12, width: 6, height: 4}
      - {x: 22, y: 21, width: 6, height: 4}
      - {x: 13, y: 30, width: 6, height: 4}
      - {x: 22, y: 39, width: 6, height: 4}
      - {x: 13, y: 48, width: 6, height: 4}
      - {x: 22, y: 57, width: 6, height: 4}
  tiles: |
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXX.........................XXXXXXXX
    XXXXXXXX.........................XXXXXXXX
    XXXXXXXX.........................XXXXXXXX
    XXXXXXXX.........................XXXXXXXX
    XXXXXXXX.........................XXXXXXXX
    XXXXXXXX.........................XXXXXXXX
    XXXXXXXX.........................XXXXXXXX
    XXXXXXXX.........................XXXXXXXX
    XXXXXXXX...............####......XXXXXXXX
    XXXXXXXX.........................XXXXXXXX
    XXXXXXXX.........................XXXXXXXX
    XXXXXXXX.........................XXXXXXXX
    XXXXXXXX.........................XXXXXXXX
    XXXXXXXX..............======.....XXXXXXXX
    XXXXXXXX.........................XXXXXXXX
    XXXXXXXX.........................XXXXXXXX
    XXXXXXXX.........................XXXXXXXX
    XXXXXXXX......####...............XXXXXXXX
    XXXXXXXX.........................XXXXXXXX
    XXXXXXXX.........................XXXXXXXX
    XXXXXXXX.........................XXXXXXXX
    XXXXXXXX.........................XXXXXXXX
    XXXXXXXX.....======..............XXXXXXXX
    XXXXXXXX.........................XXXXXXXX
    XXXXXXXX.........................XXXXXXXX
    XXXXXXXX.........................XXXXXXXX
    XXXXXXXX...............####......XXXXXXXX
    XXXXXXXX.........................XXXXXXXX
    XXXXXXXX.........................XXXXXXXX
    XXXXXXXX.........................XXXXXXXX
    XXXXXXXX.........................XXXXXXXX
    XXXXXXXX..............======.....XXXXXXXX
    XXXXXXXX.........................XXXXXXXX
    XXXXXXXX.........................XXXXXXXX
    XXXXXXXX.........................XXXXXXXX
    XXXXXXXX......####...............XXXXXXXX
    XXXXXXXX.........................XXXXXXXX
    XXXXXXXX.........................XXXXXXXX
    XXXXXXXX.........................XXXXXXXX
    XXXXXXXX.........................XXXXXXXX
    XXXXXXXX.....======..............XXXXXXXX
    XXXXXXXX.........................XXXXXXXX
    XXXXXXXX.........................XXXXXXXX
    XXXXXXXX.........................XXXXXXXX
    XXXXXXXX...............####......XXXXXXXX
    XXXXXXXX.........................XXXXXXXX
    XXXXXXXX.........................XXXXXXXX
    XXXXXXXX.........................XXXXXXXX
    XXXXXXXX.........................XXXXXXXX
    XXXXXXXX..............======.....XXXXXXXX
    XXXXXXXX.........................XXXXXXXX
    XXXXXXXX.........................XXXXXXXX
    XXXXXXXX.........................XXXXXXXX
    XXXXXXXX......####...............XXXXXXXX
    XXXXXXXX.........................XXXXXXXX
    XXXXXXXX.........................XXXXXXXX
    XXXXXXXX.........................XXXXXXXX
    XXXXXXXX.........................XXXXXXXX
    XXXXXXXX.....======..............XXXXXXXX
    XXXXXXXX.........................XXXXXXXX
    XXXXXXXX.........................XXXXXXXX
    XXXXXXXX.........................XXXXXXXX
    XXXXXXXX.........................XXXXXXXX
    XXXXXXXX.........................XXXXXXXX
    XXXXXXXX.........................XXXXXXXX
    XXXXXXXX.........................XXXXXXXX
    XXXXXXXX............b............XXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
