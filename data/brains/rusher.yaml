extends: thesis
name: Rusher
description: The thesis's machine with no Recover, and an Attack that closes in.
states:
  investigate:
    exits: {recover: null}
  attack:
    do: [chase, shoot, hook_enemy]
    exits:
      recover: null
      brawl: enemy_within(4)
      arm: not has_weapon(scatter) and not enemy_within(8) and pickup_wanted(scatter)
  arm:
    do: [collect(weapon=scatter), shoot]
    exits: {attack: not pickup_wanted(scatter)}
  brawl:
    do: [fight, shoot]
    exits: {attack: not enemy_within(8)}
  play_for_team:
    exits: {recover: null}
  recover: null
