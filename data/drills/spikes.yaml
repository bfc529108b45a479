name: Spikes
description: Shoot as you hop between pillars. Up to 3 hits add 8 each to your next gate. A fall costs 10.
tip: Choose your landing before you look for a target. Keep the second jump until you see that you need it.
keys: [left, right, jump, fire]
order: 130
medals: {bronze: 387, silver: 566, gold: 686, platinum: 789}
tuning: {hook_length: 0}
roles:
  target: {side: red, rooted: true, health: 1, lives: 0, respawn_time: 0.2, weapons: []}
zones:
  gate: {in_order: true, colour: "#5affc8"}
  sky: {hidden: true}
counters:
  in_hand: {name: Hits in hand, lasts: life, show: true}
rules:
  begin: {each: round_start, do: add_bots(dummy, target, 2)}
  appear: {each: spawn, for: target, do: scatter_in(sky)}
  hit: {each: kill, do: set(in_hand, min(in_hand + 1, 3))}
  pass: {each: entry(gate), for: not target, do: [score(3 + 8 * in_hand), set(in_hand, 0)]}
  fall: {each: death, for: not target, do: score(-min(points, 10))}
map:
  theme: meadow
  zones:
    sky: {x: 8, y: 15, width: 33, height: 6}
    gate:
      - {x: 42, y: 7, width: 4, height: 3}
      - {x: 22, y: 7, width: 5, height: 3}
      - {x: 3, y: 7, width: 4, height: 3}
      - {x: 32, y: 9, width: 4, height: 3}
      - {x: 13, y: 9, width: 4, height: 3}
  tiles: |
    ##.............................................##
    ##.............................................##
    ##.............................................##
    ##........r....................................##
    ##.............................................##
    ##.............................................##
    ##.............................................##
    ##.............................................##
    ##.............................................##
    ##.............................................##
    ##.............................................##
    ##.............................................##
    ##.............................................##
    ##.............................................##
    ##.............................................##
    ##.............................................##
    ##...........####...............####...........##
    ##...........####.......b.......####...........##
    ########.....####.....#####.....####.....########
    ########.....####.....#####.....####.....########
    ########.....####.....#####.....####.....########
    ########^^^^^####^^^^^#####^^^^^####^^^^^########
    #################################################
    #################################################
    #################################################
