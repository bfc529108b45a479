name: Frost Cup
description: Nobody here touches the ground for long.
after: iron
colour: "#8fe0ff"
prize: crest_banana
stages:
  veteran:
    name: Mind the gap
    description: Islands in open sky, and a veteran who knows what a good push is worth.
    map: drift
    opponents: veteran
    score_limit: 5
    time_limit: 240
  survival:
    name: Birds of prey
    description: One life a round. Heron waits above, and Magpie waits until you are hurt.
    map: reef
    mode: survival
    opponents: [heron, magpie]
    level: 4.4
    score_limit: 3
    time_limit: 300
  flags:
    name: Over the wall
    description: Heron keeps their flag and Gibbon swings over for yours. Give your team its orders.
    map: divide
    mode: ctf
    opponents: [heron, gibbon, veteran]
    allies: [regular, toad]
    score_limit: 2
    time_limit: 300
    most_deaths: 3
  gibbon:
    name: Look up
    description: Gibbon lives under the crown of the tree, and reels in whoever walks below.
    map: grove
    opponents: gibbon
    level: 4.6
    score_limit: 6
    time_limit: 300
    most_deaths: 2
