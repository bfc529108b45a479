"""What a mode's rules mean. They read and change a `Board`, which may be the match, or a bot's picture of it.

A decorated function joins the library when its module is imported, so the game's own are imported here.
"""

from systems.rules import words

__all__ = ["words"]
