"""What a brain can do. Each module listed here adds its actions to the library."""

from systems.ai.brains.actions import fighting, flag_play, habits, reflexes, roaming, supplies, tracking

__all__ = ["fighting", "flag_play", "habits", "reflexes", "roaming", "supplies", "tracking"]
