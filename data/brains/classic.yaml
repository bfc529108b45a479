name: Classic
description: The two states of the first Go Dash bot, and a third so that it can play for flags and take orders.
states:
  patrol:
    do: patrol
    exits:
      play_for_team: flag_match or ordered
      chase_and_attack: enemy_in_view
  chase_and_attack:
    do: [chase, shoot]
    exits:
      patrol: not enemy_in_view
  play_for_team:
    do: [play_role, shoot]
    exits:
      patrol: not (flag_match or ordered)
