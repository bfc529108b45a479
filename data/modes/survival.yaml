extends: dm
name: Survival
description: One life, and a ring that closes in. The last one alive wins the round; first to five.
lives: 1
time_limit: 600
score_limit: 5
zones:
  ring: {place: central, count: 5, closes_in: 40, width: 14, height: 10, colour: "#ff5d73"}
rules:
  kills: null
  storm:
    each: second
    for: alive and (not inside(ring) or time > 60)
    do: hurt(10)
  last_one:
    each: [death, departure]
    when: sides_left <= 1
    do: end_round(not out)
