extends: tdm
name: Capture the flag
description: Bring their flag to yours while yours is at home. Best of five.
flags: true
score_limit: 3
time_limit: 600
sudden_death_time: 120
respawn_time: 2
flag_return: 30
flag_recall: 60
rules:
  kills: null
  captures: {each: capture, do: score}
