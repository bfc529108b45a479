name: Mirror Cup
description: The last two know you well.
after: gold
colour: "#c9a6ff"
prize: crest_crown
stages:
  adaptive:
    name: The exam
    description: It learns how you dodge, jump and run, and it remembers from one try to the next. Break your habits.
    map: belfry
    opponents: adaptive
    level: 5
    score_limit: 10
    time_limit: 360
    most_deaths: 4
  clone:
    name: Yourself
    description: A bot fitted to your own latest matches. It has your aim, your routes and your bad habits.
    map: grove
    clone: true
    clone_lines:
      start: [I know what you're thinking., Which of us is the copy?]
      kill: [That is what you would have done., We always fall for that one.]
      death: [When did we learn that?, "That's not like you, {other}."]
      win: [Don't be hard on yourself.]
      loss: [You are better than you were.]
    score_limit: 7
    time_limit: 360
    most_deaths: 2
