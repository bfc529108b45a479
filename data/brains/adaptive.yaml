extends: survivor
name: Adaptive
description: The survivor's goals, with ambushes and early dodges where an opponent's habits allow.
nodes:
  reflexes:
    do: [shoot, dodge, dodge_ahead]
  goals:
    selector: [ambush, urgent_duty, heal, duty, cut_off, kill, find]
  ambush:
    when: will_carry
    do: ambush_carrier
  cut_off:
    when: will_retreat and not will_retreat(stay)
    do: cut_off_retreat
