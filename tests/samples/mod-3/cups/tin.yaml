name: Tin Cup
after: acorn
colour: "#aab4be"
prize: crest_shell
stages:
  heat: {map: court, mode: tdm, opponents: [jester, rookie], allies: casual, level: 1.5, score_limit: 4}
  final:
    name: The mirror
    map: court
    mode: crown
    clone: true
    clone_lines: {start: [Hello, me.]}
    most_deaths: 2
