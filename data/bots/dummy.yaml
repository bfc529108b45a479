extends: classic
name: Dummy
description: Stands still and never fires.
fsm: dummy
