name: Iron Cup
description: They know the weapons, and so must you.
after: coral
colour: "#aab4c4"
prize: crest_bristles
stages:
  regular:
    name: One shot
    description: One hit kills. Make Regular miss, and answer while it reloads.
    map: midtown
    mode: instagib
    opponents: regular
    score_limit: 7
    time_limit: 180
    most_deaths: 2
  toad:
    name: Looks like rain
    description: Each kill hands you the next weapon. Toad only wants the one that goes bang.
    map: pinball
    mode: gun_game
    opponents: [toad, regular]
    most_deaths: 5
  freeze:
    name: Cold comfort
    description: The beaten freeze where they stand. Thaw your friends, and guard theirs.
    map: sanctum
    mode: freeze
    opponents: [parrot, toad]
    allies: regular
    score_limit: 2
    time_limit: 240
  boar:
    name: Stampede
    description: Boar comes straight at you with the scatter gun. Keep your distance, if you can find any.
    map: belfry
    opponents: boar
    level: 3.3
    score_limit: 7
    time_limit: 240
    most_deaths: 2
