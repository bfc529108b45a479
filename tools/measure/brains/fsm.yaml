# For the comparison in docs/tournament.md.
extends: veteran
name: fsm
brain: fsm
variation: 0
