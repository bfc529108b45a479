name: Core
description: Hangs in the air, and takes a lot of breaking. A mode's rules say what for.
sprite: core
size: 1.8
components:
  health: {points: 400}
