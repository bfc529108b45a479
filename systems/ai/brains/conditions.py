"""Questions that a brain can ask. Each is answered from what the bot has perceived."""

from typing import Literal

from components.units import ticks
from systems.ai.brains.library import Count, Seconds, Share, Tiles, condition
from systems.ai.mind import Mind
from systems.ai.tactics.roaming import has_lead
from systems.ai.tactics.roles import CLOSE, FINAL_RUN


@condition
def always(mind: Mind) -> bool:
    """Always holds."""
    return True


@condition
def chance(mind: Mind, share: Share = 0.5) -> bool:
    """Holds by chance, drawn afresh each time it is asked, which is once a turn."""
    return mind.chance.random() < share


@condition
def in_state_for(mind: Mind, seconds: Seconds = 1) -> bool:
    """It has been in its present state, or at its present leaf, for this long."""
    return mind.now - mind.diary.since >= ticks(seconds)


@condition
def health_below(mind: Mind, share: Share = 0.3) -> bool:
    """Its health is under this share of full health."""
    return mind.health < share


@condition
def armour_below(mind: Mind, share: Share = 0.3) -> bool:
    """Its armour is under this share of the most that it can wear."""
    return mind.me.armour < share * mind.rules.mode.max_armour


@condition
def hurt(mind: Mind, seconds: Seconds = 1) -> bool:
    """Someone hurt it within this long."""
    return mind.seen.tick - mind.memory.hurt_at <= ticks(seconds)


@condition
def has_weapon(mind: Mind, name: str = "") -> bool:
    """It has shots left for the named weapon or, with no name, for any that it did not spawn with."""
    ammo = mind.me.ammo
    if name:
        return bool(ammo.get(name))
    return any(shots and weapon not in mind.rules.mode.weapons for weapon, shots in ammo.items())


@condition
def on_ground(mind: Mind) -> bool:
    """It is standing on something."""
    return bool(mind.me.motion.on_ground)


@condition
def enemy_in_view(mind: Mind) -> bool:
    """It sees an enemy, and so has a target."""
    return mind.target is not None


@condition
def enemy_within(mind: Mind, tiles: Tiles = 8) -> bool:
    """It sees an enemy this near."""
    return any(mind.distance(enemy.motion.position) <= tiles for enemy in mind.seen.enemies)


@condition
def clear_shot(mind: Mind) -> bool:
    """No wall stands between it and its target."""
    return mind.target is not None and mind.has_line(mind.where(mind.target))


@condition
def target_weak(mind: Mind, share: Share = 0.5) -> bool:
    """It has seen its target lose this share of full health."""
    return mind.target is not None and mind.target.harm >= share * mind.rules.mode.health


@condition
def target_died(mind: Mind) -> bool:
    """Its target has just died, by anyone's hand."""
    return mind.target_died


@condition
def outnumbered(mind: Mind, by: Count = 1) -> bool:
    """It sees this many more enemies than there are of its side in view, itself included."""
    friends = sum(mind.senses.sees(friend.motion.x, friend.motion.y) for friend in mind.seen.friends)
    return len(mind.seen.enemies) - friends - 1 >= by


@condition
def enemy_suspected(mind: Mind) -> bool:
    """It has lost sight of an enemy, or heard a shot, and not yet looked into it."""
    return has_lead(mind)


@condition
def flag_match(mind: Mind) -> bool:
    """The match is played for flags."""
    return mind.rules.mode.goal == "captures"


@condition
def ordered(mind: Mind) -> bool:
    """A team-mate has given it an order."""
    return bool(mind.team_play.order)


@condition
def role_is(
    mind: Mind, role: Literal["attack", "defend", "follow", "escort", "chase", "return", "carry"] = "attack"
) -> bool:
    """This is its role in the team just now."""
    return mind.team_play.role == role


@condition
def carrying_flag(mind: Mind) -> bool:
    """It has the enemy's flag."""
    return mind.team_play.role == "carry"


@condition
def own_flag_is(mind: Mind, state: Literal["home", "carried", "dropped"] = "home") -> bool:
    """Its team's flag is in this state."""
    return mind.team_play.own is not None and mind.team_play.own.state == state


@condition
def enemy_flag_is(mind: Mind, state: Literal["home", "carried", "dropped"] = "home") -> bool:
    """The enemy's flag is in this state."""
    return mind.team_play.prize is not None and mind.team_play.prize.state == state


@condition
def flag_duty(mind: Mind) -> bool:
    """A flag matters more than its own skin: it is carrying one, winning one back, or about to take one."""
    role = mind.team_play.role
    prize = mind.team_play.prize
    if role == "attack" and prize:
        return mind.distance((prize.x, prize.y)) < (CLOSE if prize.state == "dropped" else FINAL_RUN)
    return role in ("carry", "chase", "return")
