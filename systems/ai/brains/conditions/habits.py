"""Questions about what an enemy's habits foretell. Any brain that asks one starts to learn them."""

from typing import Literal

from systems.ai.brains.conduct import rare
from systems.ai.brains.library import Share, condition
from systems.ai.habits.habit import Forecast
from systems.ai.instincts.expectations import SURE, forecast_for, forecast_for_rival
from systems.ai.mind import Mind


@condition
@rare
def will_dodge(
    mind: Mind, way: Literal["any", "up", "down", "toward", "away", "none"] = "any", sure: Share = SURE
) -> bool:
    """It is this sure which way its target, or else the enemy it saw last, will dodge when shot at."""
    return _foretells(forecast_for_rival(mind, "dodge", sure), way)


@condition
@rare
def will_air_jump(mind: Mind, when: Literal["any", "early", "late"] = "any", sure: Share = 0.7) -> bool:
    """It is this sure when that enemy will next jump in the air."""
    return _foretells(forecast_for_rival(mind, "air_jump", sure), when)


@condition
@rare
def will_attack(mind: Mind, height: Literal["any", "high", "level", "low"] = "any", sure: Share = SURE) -> bool:
    """It is this sure from what height that enemy will next open fire."""
    return _foretells(forecast_for_rival(mind, "attack", sure), height)


@condition
@rare
def will_retreat(
    mind: Mind, to: Literal["any", "health", "high", "low", "away", "stay"] = "any", sure: Share = SURE
) -> bool:
    """It is this sure where that enemy will go when badly hurt."""
    return _foretells(forecast_for_rival(mind, "retreat", sure), to)


@condition
@rare
def will_carry(mind: Mind, route: Literal["any", "high", "middle", "low"] = "any", sure: Share = SURE) -> bool:
    """An enemy has its flag, and it is this sure which route they will take."""
    return _foretells(forecast_for(mind, mind.team_play.thief, "route", sure), route)


def _foretells(forecast: Forecast | None, choice: str) -> bool:
    return forecast is not None and choice in ("any", forecast.choice)
