extends: regular
name: Parrot
description: A mimic. Plays your own moves back at you, as in a mirror.
brain: mirror
mirror: {rest: 2, tolerance: 0.4}
colour: "#35c94a"
crest: crest_feathers
chatter: 0.7
lines:
  start: [After you! After you!]
  meeting: ["Hello, {other}! Hello, {other}!", Do that again!]
  kill: [Learned it from you!, Who's a clever bird?]
  revenge: [Right back at you! Back at you!]
  streak: [Again! Again! Again!]
  death: [Squawk!, "Teach me that one, {other}!"]
  blunder: [Don't copy that.]
  capture: [Pretty flag! Pretty flag!]
  win: [Good game! Good game!]
  loss: ["{other} wins! {other} wins!"]
