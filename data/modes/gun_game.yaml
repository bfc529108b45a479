extends: dm
name: Gun game
description: Each kill gives you the next weapon. First to finish with the hammer wins.
time_limit: 300
score_limit: 10
swap: {weapons: nothing}
rules:
  next_weapon:
    each: [spawn, kill]
    do: arm([rocket, grenade, laser, scatter, blaster, grenade, laser, scatter, blaster, hammer], step=points)
  last_weapon:
    each: kill
    when: points == 9
    do: say("{name} has the hammer")
