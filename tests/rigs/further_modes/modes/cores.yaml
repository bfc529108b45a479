extends: tdm
description: Break their core before they break yours.
zones:
  red_base: {place: red_base}
  blue_base: {place: blue_base}
rules:
  kills: null
  build: {each: round_start, do: ["make(red_core, at=red_base)", "make(blue_core, at=blue_base)"]}
  red_wins: {each: smash(blue_core), do: end_round(red)}
  blue_wins: {each: smash(red_core), do: end_round(blue)}
