name: Survivor
description: Ranked goals. Play to win, stay alive, play for the team, kill, find enemies.
nodes:
  root:
    parallel: [goals, reflexes]
  reflexes:
    do: [shoot, dodge]
  goals:
    first: play_to_win
    selector: [urgent_duty, heal, duty, kill, find]
  play_to_win:
    when: has_goal
    do: [pursue_goal, hook_enemy]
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
