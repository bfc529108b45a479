# For the comparison in docs/tournament.md.
extends: veteran
name: mirror
brain: mirror
variation: 0
