extends: dm
description: A point a second for all who are not it. A touch passes it on.
weapons: []
swap: {pickups: nothing}
roles: {it: {marked: true, tuning: {run_speed: 1.2, air_speed: 1.2}}}
effects: {safe: {}}
rules:
  kills: null
  choose: {when: count(it) == 0, do: someone.become(it)}
  pass:
    each: touch(enemy)
    when: it and not other.safe
    do: [become(nothing), "effect(safe, 3)", other.become(it)]
  free: {each: second, for: not it, do: score}
