"""What makes two bots of one kind differ as two people do."""

import math
from collections.abc import Mapping
from random import Random
from typing import TypeVar

from annotated_types import Ge, Le

from components.specs.base import Spec
from components.specs.bot import BotSpec
from components.specs.hands import HandsSpec
from components.specs.moves import MovesSpec

S = TypeVar("S", bound=Spec)

# The standard deviation of each figure's logarithm, from one person to the next.
# Its rhythm and its habits with the mouse come with its style instead.
HAND_SPREADS = {
    "overshoot": 0.5,
    "scatter": 0.15,
    "tremor": 0.2,
    "tracking_lag": 0.15,
    "switch_time": 0.2,
    "pauses": 0.5,
}
MOVE_SPREADS = {"jump": 0.25, "air_jump": 0.35, "dash": 0.4, "hook": 0.3}
SENSE_SPREADS = {"reaction": 0.06, "memory": 0.25}
TACTIC_SPREADS = {"range": 0.2, "high_ground": 0.4, "grudge": 0.5, "dodge": 0.2, "hook_enemies": 0.4, "greed": 0.25}
FURTHEST = 2  # standard deviations


def with_own_traits(spec: BotSpec, seed: int) -> BotSpec:
    """One bot of a kind, which differs from the others as one person does from the next."""
    variation = spec.variation
    return spec.model_copy(
        update={
            "senses": varied(spec.senses, SENSE_SPREADS, variation, seed),
            "tactics": varied(spec.tactics, TACTIC_SPREADS, variation, seed),
            "moves": own_moves(spec.moves, variation, seed),
            "hands": own_hands(spec.hands, variation, seed),
        }
    )


def varied(spec: S, spreads: Mapping[str, float], variation: float, seed: int) -> S:
    """The spec with each named figure scaled by a draw of its own, within the figure's range. Zero stays zero."""
    figures = {}
    for name, spread in spreads.items():
        scale = math.exp(_draw(name, seed) * spread * variation)
        figures[name] = within_range(type(spec), name, getattr(spec, name) * scale)
    return spec.model_copy(update=figures)


def _draw(name: str, seed: int) -> float:
    return max(-FURTHEST, min(FURTHEST, Random(f"{name} {seed}").gauss(0, 1)))


def within_range(kind: type[Spec], name: str, value: float) -> float:
    for limit in kind.model_fields[name].metadata:
        if isinstance(limit, Ge):
            value = max(value, limit.ge)  # type: ignore[call-overload]
        elif isinstance(limit, Le):
            value = min(value, limit.le)  # type: ignore[call-overload]
    return value


def own_hands(spec: HandsSpec, variation: float, seed: int) -> HandsSpec:
    return varied(spec, HAND_SPREADS, variation, seed)


def own_moves(spec: MovesSpec, variation: float, seed: int) -> MovesSpec:
    return varied(spec, MOVE_SPREADS, variation, seed)
