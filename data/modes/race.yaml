extends: dm
name: Race
description: Through the checkpoints in order. A point for each, and one for each racer you beat. Five races.
weapons: []
swap: {pickups: nothing}
time_limit: 0
round_time: 60
round_limit: 5
respawn_time: 0.5
give_up_penalty: 0
zones:
  checkpoint: {place: course, in_order: true, width: 5, height: 5, colour: "#5affc8"}
counters:
  finished: {lasts: round}
  first_home: {of: match, lasts: round}
  best: {name: Best time, show: true}
rules:
  kills: null
  start: {each: spawn, do: [arm(nothing), move_to(checkpoint)]}
  pass: {each: entry(checkpoint), for: finished == 0, do: score}
  home:
    each: finish(checkpoint)
    once: true
    do:
      - set(finished, time)
      - score(count(enemy and (finished == 0 or finished == other.finished)))
      - say("{name} finishes in {time} s")
  record: {each: finish(checkpoint), when: best == 0 or finished < best, do: set(best, finished)}
  winner: {each: finish(checkpoint), when: first_home == 0, do: set(first_home, time)}
  over:
    when: first_home > 0 and (count(finished == 0) == 0 or time > first_home + 10)
    do: end_round(finished == first_home, points=0)
  out_of_time:
    each: time_up
    when: first_home > 0
    do: end_round(finished == first_home, points=0)
