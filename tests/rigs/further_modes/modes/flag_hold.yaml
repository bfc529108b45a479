extends: ctf
description: A point a second for holding their flag.
score_limit: 0
flag_recall: 0
rules:
  captures: null
  hold: {each: second, for: carrying, do: score}
