"""What makes two bots of one kind differ as two people do."""

import math
from collections.abc import Mapping
from random import Random
from typing import TypeVar

from annotated_types import Ge, Le

from components.specs.base import Spec
from components.specs.hands import HandsSpec
from components.specs.moves import MovesSpec

S = TypeVar("S", bound=Spec)

# The standard deviation of each figure's logarithm, from one person to the next.
HAND_SPREADS = {
    "flick_time": 0.12,
    "overshoot": 0.5,
    "scatter": 0.15,
    "tremor": 0.2,
    "correction_time": 0.45,
    "tracking_lag": 0.15,
    "hook_error": 0.15,
    "circling": 0.8,
    "follow_through": 0.85,
    "glance_time": 1.1,
    "roving": 0.5,
    "rest": 0.9,
    "trigger_angle": 0.2,
    "click_time": 0.5,
    "burst_time": 0.4,
    "switch_time": 0.2,
    "key_time": 0.37,
    "key_gap": 0.4,
    "landing_time": 0.3,
    "unevenness": 0.09,
    "pauses": 0.95,
    "pause_time": 0.14,
    "fluffs": 0.4,
}
MOVE_SPREADS = {
    "jump": 0.25,
    "air_jump": 0.35,
    "dash": 0.4,
    "hook": 0.5,
    "flight": 0.4,
    "steadiness": 0.6,
    "coasting": 0.8,
    "tug": 0.25,
}
# People who are quick in one way are quick in others: each figure's correlation with one draw that they all share.
LIVELINESS = {
    "flick_time": -0.6,
    "glance_time": -0.8,
    "correction_time": -0.7,
    "follow_through": -0.6,
    "rest": -0.7,
    "roving": 0.8,
    "circling": 0.8,
    "landing_time": -0.7,
    "pauses": -0.6,
    "jump": 0.8,
    "air_jump": 0.7,
    "hook": 0.8,
    "tug": -0.4,
    "flight": -0.6,
    "coasting": 0.6,
}
FURTHEST = 2  # standard deviations


def varied(spec: S, spreads: Mapping[str, float], variation: float, seed: int) -> S:
    """The spec with each named figure scaled by a draw of its own, within the figure's range. Zero stays zero."""
    figures = {}
    for name, spread in spreads.items():
        correlation = LIVELINESS.get(name, 0)
        draw = correlation * _draw("liveliness", seed) + math.sqrt(1 - correlation**2) * _draw(name, seed)
        scale = math.exp(draw * spread * variation)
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
