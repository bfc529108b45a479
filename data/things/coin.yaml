name: Coin
description: It does nothing until a mode's rules answer its touch.
sprite: coin
size: 1
