"""What is probably a mistake in an effect."""

import math
from collections.abc import Iterator

from components.specs.effect import EffectSpec
from components.specs.movement import TuningSpec, range_of
from game.content.nodes import Route
from game.content.problems import quoted


def effect_faults(effect: EffectSpec) -> Iterator[tuple[Route, str, bool]]:
    """A figure where a factor belongs, as in `run_speed: 25`."""
    for name, factor in effect.tuning.items():
        usual = TuningSpec.model_fields[name].default
        _, highest = range_of(name)
        if factor * usual > highest:
            cure = f"give at most {math.floor(10 * highest / usual) / 10:g}"
            text = f"{quoted(name)} is a factor here: {factor:g} times the usual {usual:g} is too much; {cure}"
            yield ("tuning", name), text, True
