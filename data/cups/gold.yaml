name: Gold Cup
description: As quick as the best people.
after: frost
colour: "#ffc93c"
prize: crest_top_hat
stages:
  magpie:
    name: Finders keepers
    description: Magpie counts the seconds to every pickup. Get there first, or fight it uphill.
    map: sanctum
    opponents: magpie
    level: 5
    score_limit: 5
    time_limit: 300
    most_deaths: 2
  all_stars:
    name: All stars
    description: Those you have beaten have been practising. Your first rivals have come to help.
    map: ramparts
    mode: tdm
    opponents: [gibbon, magpie, parrot]
    allies: [hare, snail]
    level: 5
    score_limit: 20
    time_limit: 240
    most_deaths: 4
  ace:
    name: Ace
    description: No tricks and no weak side. It controls the pickups, and so the fight.
    map: midtown
    opponents: ace
    score_limit: 6
    time_limit: 300
    most_deaths: 2
  penguin:
    name: Black tie
    description: The champion requests the pleasure of your company, under the bell.
    map: belfry
    opponents: penguin
    score_limit: 7
    time_limit: 300
    most_deaths: 3
