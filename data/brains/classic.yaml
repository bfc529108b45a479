name: Classic
description: The two states of the first Go Dash bot, and a third so that it can play for flags.
states:
  patrol:
    do: patrol
    exits:
      run_flag: flag_match
      chase_and_attack: enemy_in_view
  chase_and_attack:
    do: [chase, shoot]
    exits:
      patrol: not enemy_in_view
  run_flag:
    do: [play_role, shoot]
    exits:
      patrol: not flag_match
