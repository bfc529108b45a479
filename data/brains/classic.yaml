name: Classic
description: The two states of the first Go Dash bot, and two more for flags, orders and the goals of other modes.
states:
  patrol:
    do: patrol
    exits:
      play_to_win: has_goal
      play_for_team: flag_match or ordered
      chase_and_attack: enemy_in_view
  chase_and_attack:
    do: [chase, shoot]
    exits:
      play_to_win: has_goal
      patrol: not enemy_in_view
  play_for_team:
    do: [play_role, shoot]
    exits:
      play_to_win: has_goal
      patrol: not (flag_match or ordered)
  play_to_win:
    do: [pursue_goal, shoot]
    exits:
      patrol: not has_goal
