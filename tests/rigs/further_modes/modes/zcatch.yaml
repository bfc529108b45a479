extends: instagib
name: zCatch
description: Whoever you kill is out until you die. Catch everyone to win the round.
lives: 1
score_limit: 3
time_limit: 600
counters:
  captor: {lasts: round}
  caught: {lasts: life, show: true}
rules:
  kills: null
  catch:
    each: kill
    do:
      - victim.set(captor, killer.number)
      - add(caught)
      - victim.tell("Caught by {killer.name}")
  release:
    each: death
    do: everyone(out and captor == other.number).revive
  own_fault: {each: suicide, do: revive}
  win: {when: sides_left == 1, do: end_round(not out)}
