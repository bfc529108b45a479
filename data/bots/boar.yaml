extends: regular
name: Boar
description: A rusher. Dashes straight at you with the scatter gun, never retreats, and never forgets.
brain: fsm
fsm: rusher
tactics: {range: 3, wariness: 0, grudge: 1, trigger: 1, dodge: 0, greed: 0.8, role: attack, weapons: {scatter: 4, grenade: 0.2}}
moves: {dash: -0.4, hook: 1}
hands: {click_time: 0.02, pauses: 0}
colour: "#a8653f"
crest: crest_bristles
lines:
  start: [Out of my way!, Snort.]
  meeting: [There you are!, Charge!, Brace yourself!]
  kill: [Trampled!, Should have moved., "Oh, was that you?"]
  revenge: ["I never forget, {other}.", Now we're even.]
  streak: [No brakes!, Stampede!]
  death: ["I'll remember that, {other}.", Oof. Again!]
  blunder: [Couldn't stop., Who put that there?]
  capture: [Straight through!]
  win: [Truffles for everyone!]
  loss: [Hmph. Rematch.]
