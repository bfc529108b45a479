name: Deathmatch
description: Everyone for themselves. Most kills wins.
teams: false
time_limit: 120
sudden_death_time: 60
score_limit: 0
respawn_time: 1.5
spawn_protection: 1.5
health: 100
weapons: [blaster]
rules:
  kills: {each: kill, do: score}
