extends: dm
name: Crown
description: Sit on the throne to be crowned, and score while you live.
health: 40
lives: 2
round_time: 4
round_break: 0.5
weapons: [rocket, hammer, mine]
zones:
  throne: {place: central, width: 6, height: 4}
counters:
  reign: {show: true}
  coronations: {of: match}
roles:
  monarch: {health: 80, marked: true, colour: "#ffd45e"}
  guard: {health: 20, weapons: [hammer]}
effects:
  dazed: {disarmed: true}
rules:
  kills: null
  guards:
    each: round_start
    do: [add_bots(casual, guard), make(ball, at=throne)]
  crown:
    each: entry(throne)
    when: count(monarch) == 0 and not extra
    do:
      - become(monarch)
      - add(coronations)
      - effect(dazed, 1)
      - say("{name} is crowned")
  reign: {each: second, for: monarch and alive, do: [score, add(reign, 0.5)]}
  dusk: {each: time_up, do: end_round(monarch)}
