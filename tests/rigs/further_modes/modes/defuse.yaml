extends: tdm
name: Defuse
description: Red plants the bomb at a site. Blue stops them, or defuses it. First to 5 rounds.
score_limit: 5
time_limit: 0
lives: 1
round_time: 60
zones:
  site: {name: Bomb site, place: blue_base, count: 2}
  start: {place: red_base}
counters:
  planting: {lasts: life, show: true}
  defusing: {lasts: life, show: true}
  fuse: {of: match, lasts: round, start: 25, show: true}
rules:
  kills: null
  hand_out: {each: round_start, do: make(bomb, at=start)}
  no_blue: {each: pickup(bomb), for: blue, do: drop}
  arming: {each: second, for: carrying(bomb) and inside(site), do: add(planting)}
  interrupted: {each: exit(site), do: set(planting, 0)}
  plant:
    when: planting >= 3
    do:
      - drop
      - clear(bomb)
      - leave(live_bomb, 0)
      - say("The bomb has been planted")
  tick: {each: second, when: things(live_bomb) > 0, do: add(fuse, -1)}
  snip: {each: touch(live_bomb), for: blue, do: add(defusing)}
  defused: {when: defusing >= 5, do: [say("Bomb defused"), end_round(blue)]}
  boom: {when: fuse <= 0, do: [say("Boom"), end_round(red)]}
  blue_dead: {when: count(blue and not out) == 0, do: end_round(red)}
  red_dead: {when: count(red and not out) == 0 and things(live_bomb) == 0, do: end_round(blue)}
  timeout: {each: time_up, when: things(live_bomb) == 0, do: end_round(blue)}
  half_time: {each: round_start, when: round == 5, do: everyone.change_side}
