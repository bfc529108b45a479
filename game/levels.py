"""A level is a place on the skill ladder, with `rookie` at 0. A bot can be made for any level."""

import math
from collections.abc import Sequence
from typing import Any, TypeVar

from components.specs.base import Spec
from components.specs.bot import LADDER, BotSpec

# The ladder runs on below `rookie`, for people who are still learning the keys.
LOWEST_LEVEL, HIGHEST_LEVEL = -1.0, len(LADDER) - 1.0

Blended = TypeVar("Blended", bound=Spec)


def on_ladder(level: float) -> float:
    return min(HIGHEST_LEVEL, max(LOWEST_LEVEL, level))


def tier_at(level: float) -> str:
    return LADDER[round(max(0, on_ladder(level)))]


def level_words(level: float) -> str:
    """Players count from 1 for `rookie`."""
    return f"{level + 1:.1f} ({tier_at(level) if level > -0.5 else 'newcomer'})"


def blend(low: Blended, high: Blended, share: float) -> Blended:
    """Each figure is `share` of the way from one to the other, within its range. The rest is as in the nearer one."""
    changes: dict[str, Any] = {}
    for name, field in type(low).model_fields.items():
        first, second = getattr(low, name), getattr(high, name)
        if isinstance(first, Spec) and isinstance(second, Spec):
            changes[name] = blend(first, second, share)
        elif type(first) in (int, float) and type(second) in (int, float):
            least = max((rule.ge for rule in field.metadata if hasattr(rule, "ge")), default=-math.inf)
            most = min((rule.le for rule in field.metadata if hasattr(rule, "le")), default=math.inf)
            value = min(most, max(least, first + (second - first) * share))
            changes[name] = round(value) if field.annotation is int else value
    return (low if share < 0.5 else high).model_copy(update=changes)


def bot_at(ladder: Sequence[BotSpec], level: float) -> BotSpec:
    rung = min(max(0, math.floor(level)), len(ladder) - 2)
    # Traits drawn anew for each life would blur the level.
    return blend(ladder[rung], ladder[rung + 1], level - rung).model_copy(update={"variation": 0})
