name: Hook shot
description: Hook the target, and shoot it on the rope before it lands. Each in a row with no miss is worth more.
tip: Throw the hook a little ahead. Keep it held, and the target comes straight down your barrel.
keys: [hook, fire]
order: 60
medals: {bronze: 62, silver: 102, gold: 148, platinum: 254}
weapons: [scatter]
tuning: {hook_length: 16}
roles:
  shooter: {side: blue}
  target: {side: red, health: 10, lives: 0, respawn_time: 0.2, weapons: [], tuning: {gravity: 0, air_friction: 0}}
zones:
  sky: {hidden: true}
counters:
  shots: {}    # at this target
  streak: {name: In a row, show: true}
rules:
  begin: {each: round_start, do: add_bots(dummy, target)}
  load: {each: spawn, for: shooter, do: arm(scatter)}
  appear: {each: spawn, for: target, do: [scatter_in(sky), push(random(-4, 4), random(1, 3))]}
  landed: {each: feat(land), for: target, do: [die, everyone(shooter).set(streak, 0)]}
  shot: {each: shot, do: add(shots)}
  miss: {each: shot, when: shots > 1, do: set(streak, 0)}
  next: {each: kill, do: set(shots, 0)}
  hit: {each: kill, when: hooked, do: [score(min(4 + 2 * streak, 16)), add(streak)]}
  too_soon: {each: kill, when: not hooked, do: tell("Hook it first")}
map:
  theme: frost
  zones:
    sky: {x: 16, y: 12, width: 17, height: 3}
  tiles: |
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXX...........................XXXXXXXXXXX
    XXXXXXXXXXX..r........................XXXXXXXXXXX
    XXXXXXXXXXX...........................XXXXXXXXXXX
    XXXXXXXXXXX...........................XXXXXXXXXXX
    XXXXXXXXXXX...........................XXXXXXXXXXX
    XXXXXXXXXXX...........................XXXXXXXXXXX
    XXXXXXXXXXX...........................XXXXXXXXXXX
    XXXXXXXXXXX...........................XXXXXXXXXXX
    XXXXXXXXXXX...........................XXXXXXXXXXX
    XXXXXXXXXXX...........................XXXXXXXXXXX
    XXXXXXXXXXX...........................XXXXXXXXXXX
    XXXXXXXXXXX...........................XXXXXXXXXXX
    XXXXXXXXXXX...........................XXXXXXXXXXX
    XXXXXXXXXXX.............b.............XXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
