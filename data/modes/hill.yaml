extends: dm
name: King of the hill
description: Hold the hill alone for a point a second. It moves now and then. First to 60.
time_limit: 300
score_limit: 60
zones:
  hill: {place: central, moves_every: 30}
rules:
  kills: null
  hold: {each: second, for: alone_in(hill), do: score(1)}
