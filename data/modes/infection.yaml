extends: tdm
name: Infection
description: Whoever dies joins the infected. Score by staying alive, or by infecting the rest.
scoring: fighters
starting_side: blue
time_limit: 0
round_time: 60
round_limit: 5
sudden_death: false
swap: {weapons: nothing}
roles:
  survivor: {name: Survivors, side: blue, weapons: [scatter, blaster], marked: true}
  infected:
    name: Infected
    side: red
    health: 80
    healing: 0
    weapons: [hammer]
    colour: "#8dff5a"
    tuning: {run_speed: 1.2, air_speed: 1.2, hook_length: 1.3}
rules:
  outbreak:
    when: time >= 3 and count(infected) == 0
    do:
      - someone(count=players / 5).become(infected)
      - say("The infection breaks out")
  kills: {each: kill, for: infected and victim.survivor, do: score(3)}
  survive: {each: seconds(5), for: survivor and alive, do: score(1)}
  turn: {each: death, do: become(infected)}
  latecomer: {each: join, when: time > 3, do: become(infected)}
  overrun: {when: count(survivor) == 0, do: [say("No one survived"), end_round]}
  dawn: {each: time_up, do: end_round(survivor, points=5)}
