"""Questions about the team, its orders and the flags."""

from typing import Literal

from systems.ai.brains.conduct import rare
from systems.ai.brains.library import condition
from systems.ai.mind import Mind
from systems.ai.tactics.roles import CLOSE, FINAL_RUN


@condition
def flag_match(mind: Mind) -> bool:
    """The match is played for captures, and its `objective` is not 0."""
    return mind.stakes.plays_for_captures


@condition
def ordered(mind: Mind) -> bool:
    """A team-mate has given it an order."""
    return bool(mind.team_play.order)


@condition
@rare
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
    return mind.team_play.own_flag is not None and mind.team_play.own_flag.state == state


@condition
def enemy_flag_is(mind: Mind, state: Literal["home", "carried", "dropped"] = "home") -> bool:
    """The enemy's flag is in this state."""
    return mind.team_play.enemy_flag is not None and mind.team_play.enemy_flag.state == state


@condition
def flag_duty(mind: Mind) -> bool:
    """A flag matters more than its own skin: it is carrying one, winning one back, or about to take one."""
    if not mind.stakes.plays_for_captures:
        return False
    role = mind.team_play.role
    enemy_flag = mind.team_play.enemy_flag
    if role == "attack" and enemy_flag:
        within = CLOSE if enemy_flag.state == "dropped" else FINAL_RUN
        return mind.distance((enemy_flag.x, enemy_flag.y)) < within
    return role in ("carry", "chase", "return")
