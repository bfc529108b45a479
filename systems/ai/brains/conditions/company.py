"""Questions about those whom a bot might follow."""

from systems.ai.brains.library import Text, Tiles, condition
from systems.ai.instincts.company import Who, companion
from systems.ai.mind import Mind


@condition
def can_follow(mind: Mind, who: Who = "commander", within: Tiles = 1000, name: Text = "") -> bool:
    """There is such a one as `follow` would keep near, and it knows them to be within so many tiles."""
    other = companion(mind, who, name)
    return other is not None and mind.distance(other.place) <= within
