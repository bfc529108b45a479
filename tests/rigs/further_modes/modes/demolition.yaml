extends: tdm
description: Red plants the charge, which leaves blue 25 seconds to defuse it.
score_limit: 5
time_limit: 0
lives: 1
round_time: 60
swap_sides_every: 2
zones:
  site: {name: Bomb site, place: blue_base, count: 2}
  start: {place: red_base, hidden: true}
counters:
  planting: {lasts: life, show: changed}
  defusing: {lasts: life, show: changed}
rules:
  kills: null
  hand_out: {each: round_start, do: make(charge, at=start)}
  arming: {each: second, for: carrying(charge) and inside(site), do: add(planting)}
  interrupted: {each: exit(site), do: set(planting, 0)}
  plant:
    when: planting >= 3
    do: [clear(charge), leave(live_bomb, 0), set_clock(25), say("The bomb has been planted")]
  snip: {each: second, for: blue and beside(live_bomb), do: add(defusing)}
  defused: {when: defusing >= 5, do: end_round(blue)}
  boom: {each: time_up, when: things(live_bomb) > 0, do: end_round(red)}
  timeout: {each: time_up, when: things(live_bomb) == 0, do: end_round(blue)}
  blue_dead: {when: count(blue and not out) == 0, do: end_round(red)}
  red_dead: {when: count(red and not out) == 0 and things(live_bomb) == 0, do: end_round(blue)}
