# Hops and tugs its way along. Fitted to recorded people; see docs/likeness.md.
jump: -0.25
air_jump: -0.45
dash: 0.35
hook: -0.38
tug: 0.17
caution: 1
flight: -0.2
coasting: 0.45
steadiness: 0
