"""Questions about what the mode's rules reward."""

from systems.ai.brains.library import Share, condition
from systems.ai.mind import Mind


@condition
def has_goal(mind: Mind) -> bool:
    """The mode's rules make something worth more than a fight. A bot reads them only if its brain asks this."""
    mind.stakes.is_wanted = True
    return mind.stakes.goal is not None


@condition
def death_is_dear(mind: Mind, share: Share = 0.5) -> bool:
    """By the mode's rules, a death would cost it at least this much, where 1 is as much as a last life."""
    mind.stakes.is_wanted = True
    return mind.stakes.caution >= share
