name: Moving dummy
description: Goes from one place in view to another.
states:
  stroll:
    do: wander
