"""Finds where a sound file would not do what it says. Only checking pays for this, and every finding is a warning."""

from collections.abc import Callable, Iterable, Iterator

from components.specs.base import Spec
from components.specs.cup import StageSpec
from components.specs.effect import EffectSpec
from components.specs.lines import LinesSpec
from components.specs.map import MapSpec
from components.specs.movement import TuningSpec
from components.specs.moves import MovesSpec
from components.specs.tile import TileSpec
from game.content.library import Library
from game.content.lint import assets, brains, cups, drills, figures, items, maps, modes, moves, tiles
from game.content.lint.idle_keys import idle_keys
from game.content.lint.parts import FilePart, parts_of
from game.content.lint.replacing import accidental_replacement
from game.content.problems import Problem
from game.content.references import Built
from systems.phrases.flaws import Flaw

MAX_WARNINGS = 100  # for one file

Lint = Callable[[Built, Library], Iterable[Flaw]]
PartLint = Callable[[FilePart, Library], Iterable[Flaw]]

_OF_ANY_MODE = (modes.rule_flaws, modes.double_scores, maps.mode_gives_way)

LINTS: dict[str, tuple[Lint, ...]] = {
    "bots": (brains.bot_flaws, brains.timing_flaws),
    "brains": (brains.brain_flaws,),
    "drills": (*_OF_ANY_MODE, drills.medal_flaws, drills.map_flaws, drills.opponent_flaws),
    "maps": (maps.map_overrides_mode,),
    "modes": (*_OF_ANY_MODE, figures.minutes_for_seconds),
    "pickups": (items.pickup_flaws,),
    "sounds": (assets.misnamed_replacement,),
    "sprites": (assets.misnamed_replacement,),
    "themes": (items.theme_flaws,),
    "things": (items.thing_flaws,),
    "weapons": (items.weapon_flaws, assets.unused_namesakes),
}

# For a spec that may be a file, or stand inside one.
PART_LINTS: dict[type[Spec], tuple[PartLint, ...]] = {
    EffectSpec: (figures.effect_flaws,),
    LinesSpec: (brains.unfilled_gaps,),
    MapSpec: (maps.unplaced_symbols, maps.zones_of_no_mode),
    MovesSpec: (moves.free_moves,),
    StageSpec: (cups.stage_flaws,),
    TileSpec: (tiles.launch_flaws, tiles.idle_looks, tiles.wall_with_no_floor),
    TuningSpec: (figures.tuning_flaws,),
}


def warnings_for(built: Built, library: Library) -> list[Problem]:
    """What it inherits is warned of in the file that it comes from."""
    if isinstance(built.node.value, dict) and (replacement := accidental_replacement(built, library)):
        return [replacement]  # the rest would follow from that
    written = [part for part in parts_of(built) if part.is_written]
    flaws = list(_flaws(built, written, library))
    if flaws:
        inherited = {flaw.message for parent in built.parents for flaw in _flaws(parent, parts_of(parent), library)}
        flaws = [flaw for flaw in flaws if flaw.message not in inherited or _is_own_value(built, flaw)]
    problems = list(idle_keys(built, written))
    problems += [Problem(built.own_place(flaw.loc), flaw.message, warning=True) for flaw in flaws]
    return list(dict.fromkeys(problems))[:MAX_WARNINGS]


def _flaws(built: Built, parts: Iterable[FilePart], library: Library) -> Iterator[Flaw]:
    for lint in LINTS.get(built.source.kind, ()):
        yield from lint(built, library)
    for part in parts:
        lints = [lint for model in type(part.spec).mro() for lint in PART_LINTS.get(model, ())]
        for flaw in (flaw for lint in lints for flaw in lint(part, library)):
            yield flaw._replace(loc=(*part.route, *flaw.loc))


def _is_own_value(built: Built, flaw: Flaw) -> bool:
    node = built.node.nearest(flaw.loc)
    return built.has_written(node) and not node.children()
