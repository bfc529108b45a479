# For the comparison in docs/tournament.md.
extends: veteran
name: tree
brain: tree
variation: 0
