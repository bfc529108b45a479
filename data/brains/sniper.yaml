extends: survivor
name: Sniper
description: Arms itself, waits on high ground, and keeps its distance.
nodes:
  goals:
    selector: [urgent_duty, heal, keep_away, duty, arm, kill, stalk, find]
  keep_away:
    when: enemy_within(6)
    until: not enemy_within(12)
    do: retreat
  arm:
    when: not has_weapon(laser) and not enemy_within(12)
    do: collect(seconds=6, weapon=laser)
  kill:
    when: clear_shot
    until: not enemy_in_view
    do: fight
  stalk:
    sequence: [perch, move_on]
  perch:
    repeat: 2
    do: lie_in_wait(2.2)
  move_on:
    repeat: 2
    do: explore
