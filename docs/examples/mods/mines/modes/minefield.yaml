extends: dm
name: Minefield
description: Everyone starts with five mines, on key 7. Most kills wins.
weapons: [blaster, limpets]
