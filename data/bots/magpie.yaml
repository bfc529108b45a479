extends: veteran
name: Magpie
description: A hoarder. Times every pickup, runs from a fair fight, and swoops on the wounded.
tree: scavenger
tactics: {target: weakest, range: 12, grudge: 0, dodge: 1, hook_enemies: 0, greed: 3, timing: 1}
moves: {dash: -0.1, hook: 0.3, flight: 0.2}
colour: "#3f63c8"
crest: crest_crown
lines:
  start: [If it shines it's mine., So much to collect!]
  meeting: [I saw it first!, What's in your pockets?]
  kill: [Finders keepers., Were you using that?, One for sorrow!]
  revenge: ["With interest, {other}."]
  streak: [What a haul!, I'll need a bigger nest.]
  death: [My things!, "Don't touch my stuff, {other}!"]
  blunder: [But it was so shiny...]
  capture: [One for the collection.]
  win: ["Mine, all mine!"]
  loss: [Can I at least hold the cup?]
