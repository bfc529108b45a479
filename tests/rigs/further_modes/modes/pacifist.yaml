extends: coins
description: A point for each coin, and a kill costs three.
rules:
  kills: {each: kill, do: score(-3)}
