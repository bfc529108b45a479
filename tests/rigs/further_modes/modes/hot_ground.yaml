extends: dm
description: Most kills wins, and the middle burns.
zones: {fire: {place: central, width: 14, height: 10}}
rules:
  burn: {each: seconds(0.25), for: inside(fire), do: hurt(15)}
