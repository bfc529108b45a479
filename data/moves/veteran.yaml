# Hops and tugs its way along. Fitted to recorded people; see docs/likeness.md.
jump: -0.2
air_jump: -0.35
dash: 0.35
hook: -0.25
tug: 0.17
caution: 1
flight: 0.03
coasting: 0.2
steadiness: 0.005
