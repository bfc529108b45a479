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
    "flick_time": 0.17,
    "overshoot": 0.5,
    "scatter": 0.15,
    "tremor": 0.2,
    "correction_time": 0.2,
    "tracking_lag": 0.15,
    "hook_error": 0.15,
    "circling": 0.7,
    "follow_through": 0.4,
    "glance_time": 0.35,
    "rest": 0.6,
    "trigger_angle": 0.2,
    "click_time": 0.33,
    "burst_time": 0.4,
    "switch_time": 0.2,
    "key_time": 0.37,
    "key_gap": 0.4,
    "landing_time": 0.2,
    "unevenness": 0.09,
    "pauses": 0.95,
    "pause_time": 0.14,
    "fluffs": 0.4,
}
MOVE_SPREADS = {"jump": 0.4, "air_jump": 0.4, "dash": 0.4, "hook": 0.4, "flight": 0.3, "steadiness": 0.4}
FURTHEST = 2  # standard deviations


def varied(spec: S, spreads: Mapping[str, float], variation: float, seed: int) -> S:
    """The spec with each named figure scaled by a draw of its own, within the figure's range. Zero stays zero."""
    figures = {}
    for name, spread in spreads.items():
        draw = max(-FURTHEST, min(FURTHEST, Random(f"{name} {seed}").gauss(0, 1)))
        figures[name] = within_range(type(spec), name, getattr(spec, name) * math.exp(draw * spread * variation))
    return spec.model_copy(update=figures)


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
