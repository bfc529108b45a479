"""Finds the other mods that a mod's files cannot do without, whatever its `needs` say."""

from collections.abc import Collection, Sequence
from pathlib import Path

from game.common import paths
from game.content.library import Library
from game.content.mods import Source, spec_sources_in
from game.content.needs import ModNeeds
from game.content.problems import ContentError


def undeclared_needs(mod: Path, mods: Sequence[Path]) -> list[Path]:
    """`mods` are all that are on, in order, with `mod` among them. One that only changes what it uses is no need."""
    declared = {mod, *ModNeeds(mods).all_needed_by(mod)}
    others = [other for other in mods if other not in declared]
    if not others:
        return []
    mods = [*(other for other in mods if other != mod), mod]  # as it would be loaded, if it declared them
    lacking = _broken(spec_sources_in(mod), mods, others)
    borrowers = lacking - _broken(lacking, mods, ())
    spare: list[Path] = []
    for other in others:
        if not _broken(borrowers, mods, [*spare, other]):
            spare.append(other)
    return [other for other in others if other not in spare]


def _broken(sources: Collection[Source], mods: Sequence[Path], without: Collection[Path]) -> set[Source]:
    library = Library([paths.DATA, *(mod for mod in mods if mod not in without)], quiet=True)
    broken = set()
    for source in sources:
        try:
            library.build(source)
        except ContentError:
            broken.add(source)
    return broken
