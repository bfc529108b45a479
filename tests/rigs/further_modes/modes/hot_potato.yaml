extends: dm
description: Touch someone before the potato goes off, which costs three points.
weapons: []
swap: {pickups: nothing}
effects: {potato: {colour: "#ff8a3d", tuning: {run_speed: 1.2}}, safe: {}}
rules:
  kills: null
  light: {each: second, when: count(potato) == 0, do: "someone(alive).effect(potato, 12)"}
  pass:
    each: touch(enemy)
    when: potato and not other.safe
    do: [end_effect(potato), "effect(safe, 2)", "other.effect(potato, 12)"]
  bang: {each: expiry(potato), do: [score(-3), enemies.score, die]}
