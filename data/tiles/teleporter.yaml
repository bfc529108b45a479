name: Teleporter
description: The two places with one symbol lead to each other.
teleports: true
colour: "#c77dff"
