extends: dm
description: A point a second for whoever has the ball.
zones: {middle: {place: central}}
rules:
  kills: null
  serve: {each: round_start, do: "make(ball, at=middle)"}
  keep: {each: second, for: carrying(ball), do: score}
