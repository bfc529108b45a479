name: Thesis
description: Investigate, Attack and Recover, with the thesis's thresholds and the exits that it lacked.
states:
  investigate:
    do: [explore, shoot, dodge]
    exits:
      play_to_win: has_goal
      play_for_team: flag_match or ordered
      recover: health_below(0.3) and health_to_be_had
      attack: enemy_in_view
  attack:
    do: [fight, shoot, dodge, hook_enemy]
    exits:
      play_to_win: has_goal
      play_for_team: flag_duty or ordered
      investigate: target_died or not enemy_in_view
      recover: health_below(0.3) and (health_to_be_had or in_state_for(1.5))
  recover:
    do: [recover, shoot, dodge]
    exits:
      play_to_win: has_goal
      play_for_team: flag_duty
      investigate: not health_below(0.6)
      attack: not health_to_be_had and in_state_for(2)
  play_for_team:
    do: [play_role, shoot, dodge, hook_enemy]
    exits:
      play_to_win: has_goal
      investigate: not (flag_match or ordered)
      recover: health_below(0.3) and health_to_be_had(seconds=2) and not flag_duty
  play_to_win:
    do: [pursue_goal, shoot, dodge, hook_enemy]
    exits:
      investigate: not has_goal
