extends: veteran
name: Adaptive
description: Not the quickest, but it learns how you dodge, jump, attack and run, and remembers.
brain: adaptive
tree: adaptive
hands: ace
senses:
  reaction: 0.38
tactics:
  lead: 1
  footwork: 0.35
colour: "#9a5fe0"
crest: crest_mortarboard
chatter: 0.35
lines:
  start: [Class is in session.]
  meeting: [Don't mind me. Just taking notes., "Show me something new, {other}."]
  kill: [As I predicted., That goes in my notes.]
  revenge: ["I did my homework, {other}."]
  streak: [I see a pattern.]
  death: [Now that was new., "Noted, {other}."]
  blunder: [A useful mistake.]
  capture: [Just as rehearsed.]
  win: [Full marks!]
  loss: [Back to the books.]
