extends: tdm
name: Waves
description: Stand together against four growing waves and a boss, with three lives a wave.
scoring: fighters
starting_side: blue
lives: 3
time_limit: 0
round_name: Wave
round_time: 600
fresh_rounds: false
roles:
  defender: {name: Defenders, side: blue, marked: true}
  raider: {name: Raider, side: red, health: 40, lives: 1, healing: 0, marked: true}
  boss:
    side: red
    health: 500
    healing: 0
    weapons: [grenade, scatter, blaster]
    size: 1.8
    colour: "#ff5d73"
    marked: true
rules:
  kills: {each: kill, for: defender, do: score}
  falls: {each: death, for: defender, do: score(-1)}
  early_wave: {each: round_start, when: round < 3, do: add_bots(casual, raider, (players + 1) * (round + 1) // 2)}
  late_wave: {each: round_start, when: round >= 3, do: add_bots(regular, raider, (players + 1) * (round + 1) // 2)}
  boss:
    each: round_start
    when: round == 5
    do: [add_bots(veteran, boss), say("Here comes the boss")]
  cleared: {each: death, when: bots_left == 0, do: end_round(defender, points=3)}
  victory: {each: round_end, when: round == 5, do: end_match(defender)}
  defeat: {each: [death, departure], when: count(defender and not out) == 0, do: end_match(red)}
  too_slow: {each: time_up, do: end_match(red)}
