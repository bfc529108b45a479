# Moves as the recorded people did, with a dash where that saves a good deal.
jump: 0
air_jump: 0
dash: 0.35
hook: 0
steadiness: 0
