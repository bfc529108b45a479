name: Shield
description: Hits do two fifths of their damage.
colour: "#3df2c0"
damage_taken: 0.4
