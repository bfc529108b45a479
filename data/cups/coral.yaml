name: Coral Cup
description: There is more to winning than kills.
after: acorn
colour: "#ff8f8f"
prize: crest_feathers
stages:
  casual:
    name: A fair fight
    description: Double damage lies at the top of the temple, and a shield under the sea.
    map: sanctum
    opponents: casual
    score_limit: 5
    time_limit: 240
  hill:
    name: My hill
    description: Only time alone on the hill scores. When it moves, the hook gets you there first.
    map: grove
    mode: hill
    opponents: [hare, casual]
    score_limit: 30
    time_limit: 180
    most_deaths: 2
  flags:
    name: Beach raid
    description: Hit the pads at a run, take their flag, and fly home with it.
    map: reef
    mode: ctf
    opponents: [hare, casual]
    allies: regular
    score_limit: 2
    time_limit: 240
    most_deaths: 2
  parrot:
    name: After you
    description: Parrot plays your own moves back at you. Lead it somewhere that it will regret.
    map: pinball
    opponents: parrot
    level: 2.3
    score_limit: 5
    time_limit: 240
