name: Dodge
description: Run the gates under fire. Each in a row is worth more, up to 12. A hit costs 3 and ends the streak.
tip: The orbs curve after you, but cannot turn sharply. Let one come close, and then jump or dash aside.
keys: [jump, dash, hook]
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
  begin: {each: round_start, do: add_bots(veteran, turret, 2)}
  pass: {each: entry(gate), for: not turret, do: [add(streak), score(min(3 + streak, 12))]}
  struck: {each: wound, do: [score(-min(points, 3)), set(streak, 0), heal]}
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
    #################################################
    #################################################
    ###...........................................###
    ###...........................................###
    ###.......r...........................r.......###
    ###...........................................###
    ###...........................................###
    ###...........................................###
    ###...........................................###
    ###...........................................###
    ###...........................................###
    ###...........................................###
    ###...........................................###
    ###...........................................###
    ###...========......=========......========...###
    ###...........................................###
    ###...........................................###
    ###...........................................###
    ###...........................................###
    ###.....................b.....................###
    #################################################
    #################################################
    #################################################
    #################################################
