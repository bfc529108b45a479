"""Questions about enemies."""

from components.snapshot import FighterView
from systems.ai.brains.conduct import Logic, rare
from systems.ai.brains.library import Count, Share, Tiles, condition
from systems.ai.instincts.expectations import has_lead
from systems.ai.mind import Mind


@condition
def enemy_in_view(mind: Mind) -> bool:
    """It sees an enemy, and so has a target."""
    return mind.target is not None


@condition
@Logic(implies="enemy_in_view", widens_with="tiles")
def enemy_within(mind: Mind, tiles: Tiles = 8) -> bool:
    """It sees an enemy this near."""
    return any(mind.distance(enemy.motion.position) <= tiles for enemy in _enemies_that_matter(mind))


@condition
@Logic(implies="enemy_in_view")
def clear_shot(mind: Mind) -> bool:
    """No wall stands between it and its target."""
    return mind.target is not None and mind.has_line(mind.where(mind.target))


@condition
@Logic(implies="enemy_in_view")
def target_weak(mind: Mind, share: Share = 0.5) -> bool:
    """It has seen its target lose this share of full health."""
    target = mind.target
    return target is not None and target.harm >= share * mind.full_health_of(target.seen.player)


@condition
@Logic(implies="enemy_in_view")
def target_stronger(mind: Mind) -> bool:
    """Their effects give its target the better of an exchange of shots."""
    return mind.target is not None and mind.upper_hand(mind.target) < 0


@condition
def target_died(mind: Mind) -> bool:
    """Its target has just died, by anyone's hand."""
    return mind.target_died


@condition
@Logic(implies="enemy_in_view")
@rare
def outnumbered(mind: Mind, by: Count = 1) -> bool:
    """It sees this many more enemies than there are of its side in view, itself included."""
    friends = sum(mind.senses.sees(friend.motion.x, friend.motion.y) for friend in mind.seen.friends)
    return len(_enemies_that_matter(mind)) - friends - 1 >= by


@condition
def enemy_suspected(mind: Mind) -> bool:
    """It has lost sight of an enemy, or heard a shot, and not yet looked into it."""
    return has_lead(mind)


def _enemies_that_matter(mind: Mind) -> list[FighterView]:
    contacts = mind.memory.contacts
    return [enemy for enemy in mind.seen.enemies if enemy.player not in contacts or contacts[enemy.player].matters]
