extends: tdm
name: Boss
description: Bring the giant down together, in three minutes and with three lives each.
scoring: fighters
starting_side: blue
lives: 3
time_limit: 0
round_time: 180
roles:
  giant:
    side: red
    health: 1000
    weapons: [grenade, scatter, blaster]
    size: 2.2
    tuning: {run_speed: 0.8}
    marked: true
effects:
  rage: {damage_dealt: 1.5, tuning: {run_speed: 1.5}, colour: "#ff5d73"}
rules:
  kills: null
  arrive: {each: round_start, do: add_bots(veteran, giant)}
  harm: {each: hit, for: blue, do: score(damage)}
  anger:
    for: giant and alive and health < 300
    do: [effect(rage), say("The giant is angry")]
  victory: {each: death, for: giant, do: end_match(blue)}
  defeat: {when: count(blue and not out) == 0, do: end_match(red)}
  too_slow: {each: time_up, do: end_match(red)}
