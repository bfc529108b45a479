extends: dm
description: A point for each second in the air.
rules:
  kills: null
  fly: {each: second, for: airborne, do: score}
