# For the comparison in docs/measuring.md.
extends: veteran
name: fsm
brain: fsm
variation: 0
