"""Figures that another cuts short, or that are in the wrong unit: factors for figures, or minutes for seconds."""

import math
from collections.abc import Iterator

from components.specs.movement import TuningSpec, range_of
from game.content.library import Library
from game.content.lint.parts import FilePart
from game.content.problems import quoted
from game.content.references import Built
from systems.phrases.flaws import Flaw

_SPEEDS = ("run_speed", "jump_speed", "air_jump_speed", "dash_speed", "dash_exit_speed", "hook_pull_speed")
_TAKEN_FOR_FACTORS = ("run_speed", "air_speed", "jump_speed", "air_jump_speed", "hook_length", "hook_pull_speed")
LIKELY_FACTOR = 2  # a figure up to this is a small part of the usual one
_WHOLE_FIGURES = ("air_jumps", "dashes")
_LIKELY_MINUTES = {"time_limit": 15, "round_time": 3}  # up to so many seconds are too few to play in


def tuning_flaws(part: FilePart, library: Library) -> Iterator[Flaw]:
    tuning = part.spec
    limit = tuning_figure("max_speed", tuning, library)
    for key in sorted(tuning.model_fields_set):
        figure = getattr(tuning, key)
        if key in _SPEEDS and figure > limit:
            yield Flaw((key,), f"{cut_short(key, limit)}; raise that too")
        if key in _TAKEN_FOR_FACTORS and 0 < figure <= LIKELY_FACTOR:
            usual = TuningSpec.model_fields[key].default
            cure = f"for {figure:g} times the usual {usual:g}, write {figure * usual:g}"
            yield Flaw((key,), f"{quoted(key)} is the figure itself here, and not a factor; {cure}")


def effect_flaws(effect: FilePart, _library: Library) -> Iterator[Flaw]:
    """A figure where a factor belongs, as in `run_speed: 25`."""
    for key, factor in effect.spec.tuning.items():
        usual = TuningSpec.model_fields[key].default
        _, highest = range_of(key)
        is_a_factor = f"{quoted(key)} is a factor here"
        if factor * usual > highest:
            cure = f"give at most {math.floor(10 * highest / usual) / 10:g}"
            yield Flaw(("tuning", key), f"{is_a_factor}: {factor:g} times the usual {usual:g} is too much; {cure}")
        if key in _WHOLE_FIGURES and factor == 1:
            yield Flaw(("tuning", key), f"{is_a_factor}, so 1 changes nothing; write 2 for twice as many")


def minutes_for_seconds(mode: Built, _library: Library) -> Iterator[Flaw]:
    for key, most in _LIKELY_MINUTES.items():
        seconds = getattr(mode.spec, key)
        if 0 < seconds <= most:
            yield Flaw((key,), f"{quoted(key)} is in seconds; for so many minutes, write {60 * seconds:g}")


def tuning_figure(key: str, tuning: TuningSpec, library: Library) -> float:
    """Its own, or else that of the default tuning."""
    return getattr(tuning if key in tuning.model_fields_set else library.named("tuning", "default").spec, key)


def cut_short(key: str, limit: float) -> str:
    return f"{quoted(key)} is cut short by `max_speed`, which is {limit:g}"
