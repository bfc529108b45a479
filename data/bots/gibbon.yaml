extends: veteran
name: Gibbon
description: A hook acrobat. Lives on the ceiling, and reels you in when you come near.
tactics: {range: 7, wariness: 0, high_ground: 0.9, footwork: 1, hook_enemies: 1}
moves: {hook: -0.6, jump: 0.6, air_jump: 0.8, dash: 2, flight: 3}
colour: "#e8b87a"
crest: crest_banana
lines:
  start: [Race you to the ceiling!, Up we go!]
  meeting: [Look up!, Hello down there!, Wheee!]
  kill: [Just swinging by., Hang in there!, Thanks for dropping in.]
  revenge: ["What swings out swings back, {other}."]
  streak: [In full swing!, Haven't touched the floor yet!]
  death: [Lost my grip., "Nice catch, {other}!"]
  blunder: [Ran out of ceiling., Who left that peel there?]
  capture: [Air mail!]
  win: [Top of the tree!]
  loss: [I'll hang around for the next one.]
