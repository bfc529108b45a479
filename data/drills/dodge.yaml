name: Dodge
description: Run the gates under fire. Each in a row is worth more, up to 10. A hit costs 4 and starts you again.
tip: They aim where you are heading. Change your way after each shot leaves, and keep a jump or a dash in hand.
keys: [left, right, jump, dash]
order: 80
medals: {bronze: 1, silver: 2, gold: 3, platinum: 4}
weapons: []
roles:
  turret: {side: red, rooted: true, weapons: [orb], size: 1.3}
zones:
  gate: {in_order: true, colour: "#5affc8"}
counters:
  streak: {name: Gates in a row, show: true}
rules:
  begin: {each: round_start, do: add_bots(veteran, turret, 3)}
  pass: {each: entry(gate), for: not turret, do: [add(streak), score(min(5 + streak, 10))]}
  struck: {each: wound, do: [score(-min(points, 4)), set(streak, 0), heal]}
map:
  theme: ironworks
  zones:
    gate:
      - {x: 38, y: 4, width: 4, height: 4}
      - {x: 8, y: 10, width: 4, height: 4}
      - {x: 37, y: 10, width: 4, height: 4}
      - {x: 7, y: 4, width: 4, height: 4}
      - {x: 22, y: 10, width: 5, height: 4}
      - {x: 39, y: 4, width: 4, height: 4}
      - {x: 8, y: 10, width: 4, height: 4}
      - {x: 22, y: 4, width: 5, height: 4}
  tiles: |
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXX...........................................XXX
    XXX.....................r.....................XXX
    XXX.......r...........................r.......XXX
    XXX...........................................XXX
    XXX...........................................XXX
    XXX...........................................XXX
    XXX...........................................XXX
    XXX...........................................XXX
    XXX...........................................XXX
    XXX...........................................XXX
    XXX...........................................XXX
    XXX...........................................XXX
    XXX...========......=========......========...XXX
    XXX...........................................XXX
    XXX...........................................XXX
    XXX...........................................XXX
    XXX...........................................XXX
    XXX.....................b.....................XXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
