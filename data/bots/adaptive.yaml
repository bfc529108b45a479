extends: veteran
name: Adaptive
description: Learns how you dodge, jump, attack and run, and remembers it next time.
brain: adaptive
tree: adaptive
