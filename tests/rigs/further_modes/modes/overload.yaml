extends: tdm
name: Overload
description: Destroy the obelisk in their base. Guard your own.
score_limit: 3
time_limit: 600
zones:
  red_base: {place: red_base, colour: "#ff5d73"}
  blue_base: {place: blue_base, colour: "#5da9ff"}
rules:
  kills: null
  red_up: {when: things(red_obelisk) == 0, do: make(red_obelisk, at=red_base)}
  blue_up: {when: things(blue_obelisk) == 0, do: make(blue_obelisk, at=blue_base)}
  red_down: {each: smash(red_obelisk), do: someone(blue).score_side}
  blue_down: {each: smash(blue_obelisk), do: someone(red).score_side}
