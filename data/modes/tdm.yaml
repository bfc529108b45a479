extends: dm
name: Team deathmatch
description: Red against blue. The side with most kills wins.
teams: true
time_limit: 180
friendly_fire: false
