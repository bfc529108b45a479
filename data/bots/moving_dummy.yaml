extends: casual
name: Moving dummy
description: Runs and jumps about and never fires.
brain: fsm
fsm: moving_dummy
