extends: casual
name: Hare
description: A show-off. Never stops jumping and dashing, and aims as an afterthought.
tactics: {range: 8, footwork: 1, dodge: 0.5}
moves: {jump: -0.4, dash: -0.3, flight: 1}
colour: "#f2efe6"
crest: crest_hare
lines:
  start: [Catch me if you can!, I'll give you a head start.]
  meeting: ["Over here! No, here!", "Keep up, {other}!"]
  kill: [Too slow!, And I wasn't even looking.]
  revenge: ["Nap's over, {other}."]
  streak: [Three in a bound!]
  death: [I was resting my eyes., "Lucky shot, {other}."]
  blunder: [Leapt. Didn't look.]
  capture: [Last one home's a tortoise!]
  win: [By a whisker? By a mile!]
  loss: [Not the tortoise story again.]
