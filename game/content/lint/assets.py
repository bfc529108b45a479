"""Pictures and sounds that a mod brings, and that would not be used as their names suggest."""

from collections.abc import Iterator
from functools import lru_cache

from components.suggestions import nearest
from game.content.kinds import KINDS
from game.content.library import Library
from game.content.nodes import Node
from game.content.problems import quoted
from game.content.references import Built
from systems.phrases.flaws import Flaw


def unused_namesakes(weapon: Built, library: Library) -> Iterator[Flaw]:
    """A picture or a sound that its mod has under its own name."""
    name = weapon.source.name
    for key in ("sprite", "sound"):
        is_in_its_mod = any(source.mod == weapon.source.mod for source in library.sources(f"{key}s").get(name, ()))
        is_chosen = weapon.has_written(weapon.node.children().get(key))
        if is_in_its_mod and not is_chosen and name not in (getattr(weapon.spec, key), weapon.spec.shot_sprite):
            yield Flaw((), f"this does not use the {key} {quoted(name)} unless it says so; add `{key}: {name}`")


def misnamed_replacement(asset: Built, library: Library) -> Iterator[Flaw]:
    """One that is nothing like the game's own may be kept for later."""
    source = asset.source
    games_own = [name for name, versions in library.sources(source.kind).items() if versions[0].is_built_in]
    if source.name in games_own or source.mod is None:
        return
    meant = nearest(source.name, games_own)
    if meant and source.name not in _names_in_use(source.kind, library):
        yield Flaw((), f"no file names this, and it replaces nothing; to replace {quoted(meant)}, give it that name")


@lru_cache(maxsize=2)
def _names_in_use(folder: str, library: Library) -> set[str]:
    """A file of the same name counts, since a thing takes such a picture unasked, and a weapon has a warning."""
    named = set()

    def note(node: Node) -> Node:
        named.add(node.value)
        return node

    for kind in KINDS.values():
        for route in (route for route, target in kind.refers.items() if target == folder):
            named.update(library.sources(kind.folder))
            for built in library.working(kind.folder).values():
                built.node.changed_at(route, note)
    return named
