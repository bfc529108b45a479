name: Hook shot
description: Hook a runner, and shoot while they are on the rope. That is 10 points, and each shot costs 1.
tip: Throw the hook from inside ten tiles, a little ahead. Keep it held, and they come straight down your barrel.
keys: [hook, fire]
order: 60
medals: {bronze: 93, silver: 105, gold: 132, platinum: 139}
weapons: [scatter]
roles:
  runner: {side: red, health: 10, lives: 0, weapons: [], tuning: {run_speed: 0.75, dashes: 0, hook_length: 0}}
rules:
  begin: {each: round_start, do: add_bots(moving_dummy, runner, 2)}
  load: {each: spawn, for: not runner, do: arm(scatter)}
  shot: {each: shot, do: score(-min(points, 1))}
  hit: {each: kill, when: hooked, do: score(10)}
  too_soon: {each: kill, when: not hooked, do: tell("Hook them first")}
map:
  theme: ember
  tiles: |
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXX...........................................XXX
    XXX...........................................XXX
    XXX...........................................XXX
    XXX...........................................XXX
    XXX...........................................XXX
    XXX...........................................XXX
    XXX...........................................XXX
    XXX...........................................XXX
    XXX.....................r.....................XXX
    XXX.................=========.................XXX
    XXX...........................................XXX
    XXX.......r...........................r.......XXX
    XXX....========...................========....XXX
    XXX...........................................XXX
    XXX...........................................XXX
    XXX...........................................XXX
    XXX...........................................XXX
    XXX...r.................b.................r...XXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
