extends: tdm
description: Carry the ball to the enemy's base.
zones:
  middle: {place: central}
  red_base: {place: red_base}
  blue_base: {place: blue_base}
rules:
  kills: null
  serve: {each: round_start, do: "make(ball, at=middle)"}
  red_scores: {each: entry(blue_base), when: red and carrying(ball), do: [score, send_home]}
  blue_scores: {each: entry(red_base), when: blue and carrying(ball), do: [score, send_home]}
