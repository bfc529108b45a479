extends: survivor
name: Scavenger
description: Gathers before it fights, and fights only with the upper hand.
nodes:
  goals:
    selector: [urgent_duty, swoop, heal, duty, flee, hoard, kill, find]
  swoop:
    when: target_weak(0.5) and not health_below(0.3)
    do: fight(6)
  heal:
    when: health_below(0.7) and health_to_be_had
    until: not health_below(0.9) or not health_to_be_had
  flee:
    when: hurt and health_below(0.6)
    do: retreat
  hoard:
    when: armour_below(0.6) or not has_weapon
    do: collect
