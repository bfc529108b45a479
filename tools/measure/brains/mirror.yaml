# For the comparison in docs/measuring.md.
extends: veteran
name: mirror
brain: mirror
variation: 0
