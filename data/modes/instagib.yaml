extends: dm
name: Instagib
description: Lasers that kill with one hit, and no pickups. Most kills wins.
weapons: [laser]
swap: {pickups: nothing}
rules:
  laser: {each: spawn, do: arm(laser)}
  one_hit: {each: hit, do: victim.die}
