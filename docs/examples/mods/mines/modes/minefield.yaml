# godash play --mod docs/examples/mods/mines --mode minefield
extends: dm
name: Minefield
description: Everyone starts with five mines, on key 7. Most kills wins.
weapons: [blaster, limpets]
