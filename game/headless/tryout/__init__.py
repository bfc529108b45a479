"""Plays short seeded matches with one file's content, and tells what never happened in them."""

from collections.abc import Callable, Iterable

from components.errors import UserError
from game.content import Content, Problem
from game.content.mods import Source
from game.content.references import Built
from game.headless.tryout import bots, drills, maps, modes, weapons
from game.headless.tryout.record import Finding, PlayRecord

Tryout = Callable[[Built, Content, PlayRecord], Iterable[Finding]]

TRYOUTS: dict[str, Tryout] = {
    "bots": bots.try_bot,
    "brains": bots.try_brain,
    "drills": drills.try_drill,
    "hands": bots.try_part,
    "moves": bots.try_part,
    "maps": maps.try_map,
    "modes": modes.try_mode,
    "weapons": weapons.try_weapon,
}


def findings_on(source: Source, content: Content) -> list[Problem]:
    """Those that are not sure enough to be warnings are notes, and no fault of the file's."""
    built = content.library.build(source)
    record = PlayRecord()
    try:
        findings = [*TRYOUTS[source.kind](built, content, record), *record.overwork()]
    except UserError as error:
        findings = [Finding((), f"this could not be tried in a match: {error}")]
    return [Problem(built.own_place(route), text, warning=is_sure) for route, text, is_sure in findings]
