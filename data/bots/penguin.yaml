extends: ace
name: Penguin
description: A gentleman duellist. Picks the right weapon, keeps a polite distance, and seldom misses.
tactics: {range: 11, grudge: 0, wariness: 0.6, hook_enemies: 0}
colour: "#1b9aa0"
crest: crest_top_hat
chatter: 0.4
lines:
  start: [Shall we?, I trust you have warmed up.]
  meeting: ["Good evening, {other}.", At your service.]
  kill: [Terribly sorry., Do call again.]
  revenge: ["I believe I owed you that, {other}."]
  streak: [One hates to make a fuss.]
  death: ["Oh, well played.", "Hats off, {other}."]
  blunder: [We shall not speak of this.]
  capture: [With my compliments.]
  win: ["A pleasure, as always."]
  loss: [The better bird won.]
