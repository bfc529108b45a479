extends: regular
name: Toad
description: A grenadier. Hops everywhere, never hooks, and lobs from above.
brain: fsm
tactics: {range: 13, high_ground: 0.8, footwork: 1, trigger: 1, weapon_sense: 1, greed: 2, timing: 1, weapons: {grenade: 6}}
moves: {forbid: [hook], jump: -0.6, air_jump: -0.3, dash: 0.6, flight: 2}
colour: "#9db52e"
crest: crest_toadstool
lines:
  start: [Hop to it., Ribbit.]
  meeting: [Catch!, Looks like rain.]
  kill: [Plop., Mind the splash., What goes up...]
  revenge: ["Toad you so, {other}."]
  streak: [It never rains but it pours.]
  death: [Croak., "Good shot, {other}."]
  blunder: [That one was mine., One hop too many.]
  capture: [Home and damp.]
  win: [Biggest toad in the pond!]
  loss: [Back under my stone.]
