extends: ctf
health: 50
weapons: [popgun, blaster]
score_limit: 15
