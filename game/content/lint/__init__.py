"""Finds where a sound file would not do what it says. Only checking pays for this, and every finding is a warning."""

from collections.abc import Callable, Iterable

from game.content.library import Library
from game.content.lint import assets, brains, cups, drills, figures, items, maps, modes, moves
from game.content.lint.idle_keys import idle_keys
from game.content.lint.replacing import accidental_replacement
from game.content.problems import Problem
from game.content.references import Built
from systems.phrases.flaws import Flaw

MAX_WARNINGS = 100  # for one file

Lint = Callable[[Built, Library], Iterable[Flaw]]

LINTS: dict[str, tuple[Lint, ...]] = {
    "bots": (brains.bot_flaws, brains.unfilled_gaps, brains.timing_flaws, moves.own_free_moves),
    "brains": (brains.brain_flaws,),
    "cups": (cups.stage_flaws,),
    "drills": (
        modes.rule_flaws,
        figures.own_tuning_flaws,
        figures.mode_effect_flaws,
        drills.medal_flaws,
        drills.own_map_flaws,
    ),
    "effects": (figures.effect_flaws,),
    "maps": (maps.unplaced_symbols, maps.map_overrides_mode, figures.own_tuning_flaws),
    "modes": (modes.rule_flaws, maps.mode_gives_way, figures.own_tuning_flaws, figures.mode_effect_flaws),
    "moves": (moves.free_moves,),
    "pickups": (items.pickup_flaws,),
    "sounds": (assets.misnamed_replacement,),
    "sprites": (assets.misnamed_replacement,),
    "themes": (items.theme_flaws,),
    "things": (items.thing_flaws,),
    "tiles": (figures.tile_flaws,),
    "tuning": (figures.tuning_flaws,),
    "weapons": (items.weapon_flaws, assets.unused_namesakes),
}


def warnings_for(built: Built, library: Library) -> list[Problem]:
    """What it inherits is warned of in the file that it comes from."""
    if isinstance(built.node.value, dict) and (replacement := accidental_replacement(built, library)):
        return [replacement]  # the rest would follow from that
    flaws = _flaws(built, library)
    if flaws:
        inherited = {flaw.message for parent in built.parents for flaw in _flaws(parent, library)}
        flaws = [flaw for flaw in flaws if flaw.message not in inherited or _is_own_value(built, flaw)]
    problems = [*idle_keys(built), *(Problem(built.own_place(flaw.loc), flaw.message, warning=True) for flaw in flaws)]
    return list(dict.fromkeys(problems))[:MAX_WARNINGS]


def _flaws(built: Built, library: Library) -> list[Flaw]:
    return [flaw for lint in LINTS.get(built.source.kind, ()) for flaw in lint(built, library)]


def _is_own_value(built: Built, flaw: Flaw) -> bool:
    node = built.node.nearest(flaw.loc)
    return built.has_written(node) and not node.children()
