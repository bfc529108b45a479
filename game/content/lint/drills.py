"""Drills whose medals are not their own, or whose map marks what nothing uses."""

from collections.abc import Iterator
from dataclasses import replace

from game.content.library import Library
from game.content.lint.maps import unplaced_symbols
from game.content.map_zones import zones_of
from game.content.problems import quoted
from game.content.references import Built
from systems.phrases.flaws import Flaw

_ONLY_WORDS = {"name", "description", "tip", "keys", "order", "countdown"}


def medal_flaws(built: Built, library: Library) -> Iterator[Flaw]:
    entries = built.node.children()
    cure = f"run `godash drill {built.source.name} --set-medals`"
    changed = {key for key, node in entries.items() if built.has_written(node)} - _ONLY_WORDS
    if not built.spec.medals.scores:
        yield Flaw(("medals",), f"this drill has no medals; {cure}")
    elif changed and "medals" not in changed:
        yield Flaw((), f"its medals were set for the drill that it extends; {cure}")


def own_map_flaws(built: Built, library: Library) -> Iterator[Flaw]:
    map = built.spec.map
    node = built.node.children()["map"]
    for flaw in unplaced_symbols(replace(built, spec=map, node=node), library):
        yield flaw._replace(loc=("map", *flaw.loc))
    for name in map.zones.keys() - zones_of([built.spec]).keys():
        if map.zones[name] and built.has_written(node.nearest(("zones", name))):
            yield Flaw(("map", "zones", name), f"the drill has no zone named {quoted(name)}; add it to its `zones`")
