name: Laser bounce
description: Only a beam that has come off a wall counts. A hit is 10 points, and each shot costs 1.
tip: Picture the target mirrored in the roof or the floor, and shoot at that. If it is level with you, aim half-way.
keys: [fire]
order: 50
medals: {bronze: 54, silver: 230, gold: 456, platinum: 595}
weapons: [laser]
roles:
  shooter: {side: blue, rooted: true}
  target: {side: red, rooted: true, health: 1, lives: 0, respawn_time: 0.2, weapons: []}
zones:
  sky: {hidden: true}
rules:
  begin: {each: round_start, do: add_bots(dummy, target)}
  load: {each: spawn, for: shooter, do: arm(laser)}
  appear: {each: spawn, for: target, do: scatter_in(sky)}
  shot: {each: shot, do: score(-min(points, 1))}
  hit: {each: kill, when: bounced, do: score(10)}
map:
  theme: steeple
  zones:
    sky:
      - {x: 11, y: 11, width: 6, height: 3}
      - {x: 32, y: 11, width: 6, height: 3}
  tiles: |
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXX.................................XXXXXXXX
    XXXXXXXX.................................XXXXXXXX
    XXXXXXXX.................................XXXXXXXX
    XXXXXXXX.................................XXXXXXXX
    XXXXXXXX............X.......X............XXXXXXXX
    XXXXXXXX............X...b...X............XXXXXXXX
    XXXXXXXX............X..===..X............XXXXXXXX
    XXXXXXXX.................................XXXXXXXX
    XXXXXXXX.................................XXXXXXXX
    XXXXXXXX.................................XXXXXXXX
    XXXXXXXX.r...............................XXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
