"""Movement figures that another figure cuts short, and factors that are taken for figures or the other way round."""

from collections.abc import Iterator

from components.specs.effect import EffectSpec
from components.specs.movement import TuningSpec
from game.content.effect_checks import effect_faults
from game.content.library import Library
from game.content.problems import quoted
from game.content.references import Built
from systems.phrases.flaws import Flaw

_SPEEDS = ("run_speed", "jump_speed", "air_jump_speed", "dash_speed", "dash_exit_speed", "hook_pull_speed")
_TAKEN_FOR_FACTORS = ("run_speed", "air_speed", "jump_speed", "air_jump_speed", "hook_length", "hook_pull_speed")
LIKELY_FACTOR = 2  # a figure up to this is a small part of the usual one
_WHOLE_FIGURES = ("air_jumps", "dashes")


def tuning_flaws(built: Built, library: Library) -> Iterator[Flaw]:
    return _tuning_flaws(built.spec, library)


def own_tuning_flaws(built: Built, library: Library) -> Iterator[Flaw]:
    """Of a map or a mode."""
    for flaw in _tuning_flaws(built.spec.tuning, library):
        yield flaw._replace(loc=("tuning", *flaw.loc))


def tile_flaws(built: Built, library: Library) -> Iterator[Flaw]:
    tile = built.spec
    limit = _top_speed(tile.tuning, library)
    maps = [map.spec for map in library.working("maps").values() if built.source.name in map.spec.tile_kinds]
    limit = max([limit, *(_top_speed(map.tuning, library) for map in maps)])
    for key in ("launch_x", "launch_y"):
        if abs(getattr(tile, key)) > limit:
            yield Flaw((key,), f"{_cut_short(key, limit)}; raise that in the `tuning` of the map")


def effect_flaws(built: Built, _library: Library) -> Iterator[Flaw]:
    return _idle_factors(built.spec)


def mode_effect_flaws(built: Built, _library: Library) -> Iterator[Flaw]:
    for table in ("effects", "roles"):
        for name, effect in getattr(built.spec, table).items():
            if effect:
                for route, text, _ in (*effect_faults(effect), *_idle_factors(effect)):
                    yield Flaw((table, name, *route), text)


def _tuning_flaws(tuning: TuningSpec, library: Library) -> Iterator[Flaw]:
    limit = _top_speed(tuning, library)
    for key in sorted(tuning.model_fields_set):
        figure = getattr(tuning, key)
        if key in _SPEEDS and figure > limit:
            yield Flaw((key,), f"{_cut_short(key, limit)}; raise that too")
        if key in _TAKEN_FOR_FACTORS and 0 < figure <= LIKELY_FACTOR:
            usual = TuningSpec.model_fields[key].default
            cure = f"for {figure:g} times the usual {usual:g}, write {figure * usual:g}"
            yield Flaw((key,), f"{quoted(key)} is the figure itself here, and not a factor; {cure}")


def _idle_factors(effect: EffectSpec) -> Iterator[Flaw]:
    for key in _WHOLE_FIGURES:
        if effect.tuning.get(key) == 1:
            yield Flaw(
                ("tuning", key), f"{quoted(key)} is a factor here, so 1 changes nothing; write 2 for twice as many"
            )


def _top_speed(tuning: TuningSpec, library: Library) -> float:
    is_own = "max_speed" in tuning.model_fields_set
    return tuning.max_speed if is_own else library.named("tuning", "default").spec.max_speed


def _cut_short(key: str, limit: float) -> str:
    return f"{quoted(key)} is cut short by `max_speed`, which is {limit:g}"
