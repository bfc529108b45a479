"""Timed changes to one fighter."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from components.seen import Audience, NamedNumbers, seen
from components.specs.effect import EffectSpec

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
    )


def effects_of(things: Mapping[str, Mapping[int, Any]], player: int | None) -> Ends:
    """The named effects on a player's fighter in a snapshot's `things`, oldest first."""
    row = things.get(NamedEffects.__name__, {}).get(player)  # type: ignore[arg-type]
    return dict(row.ends_at) if row else {}


def effect_at(tick: int, ends_at: Ends, specs: Mapping[str, EffectSpec]) -> Effect:
    """What those effects do in that tick, by when some may have run out."""
    if not ends_at:
        return NO_EFFECT
    return combined(specs[name] for name, end in ends_at.items() if end is None or tick < end)
