name: Acorn Cup
description: Everyone starts somewhere.
colour: "#d9955a"
prize: crest_shell
stages:
  snail:
    name: Slow and steady
    description: Snail has been on its way here since Tuesday. Find a better gun, and be gentle.
    map: belfry
    opponents: snail
    level: 0.3
    score_limit: 3
    time_limit: 180
    most_deaths: 0
  rookies:
    name: Open day
    description: Two rookies, and a pad that throws you at the ceiling. Nobody is your friend.
    map: pinball
    opponents: [rookie, rookie]
    level: 0.6
    score_limit: 5
    time_limit: 180
  partners:
    name: Partners
    description: Stay near your team-mate, and make every fight two against one.
    map: sanctum
    mode: tdm
    opponents: [rookie, snail]
    allies: casual
    score_limit: 8
  hare:
    name: The hare
    description: Hare never stays where you aimed. Shoot at where it will land.
    map: grove
    opponents: hare
    level: 1.1
    score_limit: 4
    time_limit: 240
