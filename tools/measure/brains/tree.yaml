# For the comparison in docs/measuring.md.
extends: veteran
name: tree
brain: tree
variation: 0
