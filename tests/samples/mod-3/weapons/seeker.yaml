extends: rocket
name: Seeker
turn_rate: 90
effect: slow
effect_seconds: 3
leaves: barrel
most_left: 2
