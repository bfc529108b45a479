"""A level is a place on the skill ladder: 0 is `newcomer`, 1 `rookie`, 5 `ace`. A bot can be made for any level."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TypeVar

from components.config import Seat
from components.ladder import LADDER
from components.specs.base import Spec
from components.specs.bot import BotSpec
from game.content import Content

RUNGS = ("newcomer", *LADDER)
TOP = len(RUNGS) - 1
FIRST_LEVEL = RUNGS.index("rookie")  # of a new player

Blended = TypeVar("Blended", bound=Spec)


def on_ladder(level: float) -> float:
    return min(TOP, max(0, level))


def rung_at(level: float) -> str:
    return RUNGS[round(on_ladder(level))]


def level_words(level: float) -> str:
    return f"{level:.1f} ({rung_at(level).capitalize()})"


def blend(low: Blended, high: Blended, share: float) -> Blended:
    """Each figure is `share` of the way from one to the other. The rest is as in the nearer one."""
    changes: dict[str, Any] = {}
    for name, field in type(low).model_fields.items():
        first = getattr(low, name)
        second = getattr(high, name)
        if isinstance(first, Spec) and isinstance(second, Spec):
            changes[name] = blend(first, second, share)
        elif type(first) in (int, float) and type(second) in (int, float):
            value = second if share == 1 else first + (second - first) * share
            changes[name] = round(value) if field.annotation is int else value
    nearer = low if share < 0.5 else high
    return nearer.model_copy(update=changes)


def bot_at(ladder: Sequence[BotSpec], level: float) -> BotSpec:
    """`ladder` has a bot for each of RUNGS."""
    rung = min(int(level), TOP - 1)
    bot = blend(ladder[rung], ladder[rung + 1], level - rung)
    return bot.model_copy(update={"variation": 0})  # traits drawn anew for each life would blur the level


def ladder_of(content: Content) -> list[BotSpec]:
    return [content.bot(rung) for rung in RUNGS]


def character_at(character: BotSpec, ladder: Sequence[BotSpec], level: float) -> BotSpec:
    """With the senses and hands of that level. It keeps its look, its brain, and the tastes that set it apart."""
    plain = bot_at(ladder, level)
    changes: dict[str, Any] = {"senses": plain.senses, "hands": plain.hands, "variation": 0}
    for part in ("tactics", "moves"):
        own = getattr(character, part)
        tastes = min((_differences(own, getattr(rung, part)) for rung in ladder), key=len)
        changes[part] = getattr(plain, part).model_copy(update=tastes)
    return character.model_copy(update=changes)


def at_level(seat: Seat, content: Content, level: float | None) -> Seat:
    """With no `level`, its bot is left as it is."""
    if level is None or seat.spec is None:
        return seat
    level = on_ladder(level)  # it may come from a replay
    return replace(seat, spec=character_at(seat.spec, ladder_of(content), level), level=level)


def _differences(own: Spec, usual: Spec) -> dict[str, Any]:
    return {name: value for name, value in own if value != getattr(usual, name)}
