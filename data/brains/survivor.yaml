name: Survivor
description: Ranked goals. Stay alive, play for the team, kill, find enemies.
nodes:
  root:
    parallel: [goals, reflexes]
  reflexes:
    do: [shoot, dodge]
  goals:
    selector: [urgent_duty, heal, duty, kill, find]
  urgent_duty:
    when: flag_duty
    do: [play_role, hook_enemy]
  heal:
    when: health_below(0.4) and health_to_be_had
    until: not health_below(0.7) or not health_to_be_had
    do: recover
  duty:
    when: flag_match or ordered
    do: [play_role, hook_enemy]
  kill:
    when: enemy_in_view
    do: [fight, hook_enemy]
  find:
    do: explore
