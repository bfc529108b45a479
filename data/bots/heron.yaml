extends: veteran
name: Heron
description: A sniper. Fetches the laser, stands still on a high perch, and backs off if you close in.
tree: sniper
tactics: {range: 19, high_ground: 1, footwork: 0.1, trigger: 0.3, dodge: 0.1, hook_enemies: 0, role: defend, weapons: {laser: 5}}
moves: casual
hands: {tremor: 0.8, click_time: 0.25}
colour: "#9fb4d1"
crest: crest_plume
chatter: 0.35
lines:
  start: [I am in no hurry., Now for a quiet perch.]
  meeting: ["Hold still, please.", Ah. A ripple.]
  kill: [Patience pays., One fish., Quite so.]
  revenge: ["I can wait a long time, {other}."]
  streak: [The fishing is good today.]
  death: [Rather too close., "Well stalked, {other}."]
  blunder: [Nobody saw that.]
  capture: [Delivered.]
  win: [Worth the wait.]
  loss: [There are other ponds.]
