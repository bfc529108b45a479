name: Dummy
description: Stands still.
states:
  stand:
    do: wait
