"""What a brain can do. Each module listed here adds its actions to the library.

Each `yield` ends a turn. Steps that end without one take no time, which `mind.now == started` tells: the action
then tries something else or fails, since a loop that never yielded would hang the game.
"""

from systems.ai.brains.actions import (
    fighting,
    flag_play,
    following,
    habits,
    pursuit,
    reflexes,
    roaming,
    supplies,
    talk,
    tracking,
)

__all__ = [
    "fighting",
    "flag_play",
    "following",
    "habits",
    "pursuit",
    "reflexes",
    "roaming",
    "supplies",
    "talk",
    "tracking",
]
