extends: rookie
name: Snail
description: A beginner, and in no hurry to be anything else. Keeps to the ground and comes close to aim.
tactics: {range: 5, high_ground: 0}
moves: {jump: 0.8, air_jump: 0.8}
colour: "#e86fb8"
crest: crest_shell
lines:
  start: [Wait for me!, Have we started?]
  meeting: ["Oh! Hello, {other}.", Is it my turn?]
  kill: [Did I do that?, Slow and steady.]
  revenge: ["I got here in the end, {other}."]
  streak: [Somebody write this down!]
  death: [Mind the shell!, "Too quick for me, {other}."]
  blunder: [Slipped on my own trail.]
  capture: [Special delivery. Eventually.]
  win: [Is it over? I won?]
  loss: [I'll catch you up.]
