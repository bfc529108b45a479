name: Ball
description: Whoever touches it carries it. A mode's rules say what for.
sprite: ball
size: 1.2
components:
  portable: {returns_after: 20}
