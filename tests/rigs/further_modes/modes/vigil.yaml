extends: dm
description: A point a second for standing by the coin.
zones: {middle: {place: central}}
rules:
  kills: null
  place: {each: round_start, do: "make(coin, at=middle)"}
  watch: {each: second, for: "beside(coin, 3)", do: score}
