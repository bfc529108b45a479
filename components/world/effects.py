"""Timed changes to one fighter."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from components.seen import Audience, NamedNumbers, seen
from components.specs.effect import EffectSpec
from components.specs.movement import TuningSpec, range_of

Ends = dict[str, int | None]  # the first tick without each effect, by its name; None if it lasts the life


class Effect(NamedTuple):
    """What any number of effects do together."""

    tuning: tuple[tuple[str, float], ...] = ()  # factors by name
    damage_dealt: float = 1.0
    damage_taken: float = 1.0
    protected: bool = False
    disarmed: bool = False  # true of the helpless too
    helpless: bool = False
    size: float = 1.0
    rooted: bool = False


NO_EFFECT = Effect()


@dataclass(frozen=True, slots=True)
class Effects:
    """Only a fighter under some effect has this. Spawn protection counts as one."""

    ends_at: Ends
    specs: dict[str, EffectSpec]
    total: Effect


@seen("ends_at", by=Audience.EVERYONE)
@dataclass(slots=True)
class NamedEffects:
    """What is seen of `Effects`: all but spawn protection."""

    ends_at: NamedNumbers


def combined(specs: Iterable[EffectSpec]) -> Effect:
    """Factors multiply."""
    specs = list(specs)
    return Effect(
        tuning=tuple(factor for spec in specs for factor in spec.tuning.items()),
        damage_dealt=math.prod(spec.damage_dealt for spec in specs),
        damage_taken=math.prod(spec.damage_taken for spec in specs),
        protected=any(spec.protected for spec in specs),
        disarmed=any(spec.disarmed or spec.helpless for spec in specs),
        helpless=any(spec.helpless for spec in specs),
        size=math.prod(spec.size for spec in specs),
        rooted=any(spec.rooted for spec in specs),
    )


@lru_cache(64)
def tuned(tuning: TuningSpec, effect: Effect) -> TuningSpec:
    """Each figure stays within its range."""
    figures = tuning.model_dump()
    for name, factor in effect.tuning:
        figures[name] *= factor
    for name, _ in effect.tuning:
        lowest, highest = range_of(name)
        figure = min(max(figures[name], lowest), highest)
        figures[name] = round(figure) if TuningSpec.model_fields[name].annotation is int else figure
    return tuning.model_copy(update=figures)


def effects_of(things: Mapping[str, Mapping[Any, Any]], player: int | None) -> Ends:
    """The named effects on a player's fighter in a snapshot's `things`, oldest first."""
    rows = things.get(NamedEffects.__name__)
    return dict(rows[player].ends_at) if rows and player is not None and player in rows else {}


class EffectBook:
    """Tells what the effects in a snapshot do, for those who cannot ask the match: bots, clients and the screen."""

    def __init__(self, specs: Mapping[str, EffectSpec]) -> None:
        self.specs = specs
        self._total = lru_cache(64)(lambda names: combined(specs[name] for name in names if name in specs))

    def named(self, name: str) -> Effect:
        return self._total((name,))

    def at(self, tick: int, ends_at: Ends) -> Effect:
        """By that tick, some may have run out."""
        for end in ends_at.values():
            if end is not None and tick >= end:
                ends_at = in_force_at(tick, ends_at)
                break
        return self._total(tuple(ends_at)) if ends_at else NO_EFFECT


def in_force_at(tick: int, ends_at: Ends) -> Ends:
    return {name: end for name, end in ends_at.items() if end is None or tick < end}
