"""A file that was meant to change another, and replaces it for lack of `extends`."""

from components.errors import UserError
from game.content.kinds import KINDS
from game.content.library import Library
from game.content.nodes import Node
from game.content.problems import Problem, quoted
from game.content.references import Built

# The share of the other file's values that it gives, up to which it is taken for a change and not for a whole.
FEW_VALUES = 1 / 2
FEW_VALUES_AND_A_NAME = 1 / 5
_LOSSES_SHOWN = 3
_TITLES = ("name", "description")


def accidental_replacement(built: Built, library: Library) -> Problem | None:
    source = built.source
    if any(parent.source.kind == source.kind for parent in built.parents) or source.kind == "maps":
        return None
    if source not in library.sources(source.kind).get(source.name, ()):
        return None
    try:
        earlier = library.named(source.kind, source.name, before=source)
    except UserError:
        return None
    title = built.node.children().get("name")
    few = FEW_VALUES_AND_A_NAME if title and title.key_place else FEW_VALUES
    lost = _lost_keys(earlier, built)
    if not lost or _count_values(built) > few * _count_values(earlier):
        return None
    shown = ", ".join(map(quoted, lost[:_LOSSES_SHOWN])) + (" and more" if len(lost) > _LOSSES_SHOWN else "")
    text = f"this replaces the whole {KINDS[source.kind].noun} {quoted(source.name)}, which loses its {shown}"
    cure = f"add `extends: {source.name}` to change only what is written here"
    return Problem(built.node.place, f"{text}; {cure}", warning=True)


def _lost_keys(earlier: Built, later: Built) -> list[str]:
    """Those that differ, though the later file does not give them. A brain's nodes are lost singly."""
    lost = []
    for key, before in earlier.node.without(*_TITLES).children().items():
        after = later.node.children().get(key)
        if key in ("nodes", "states") and after:
            lost += [name for name in before.children() if name not in after.children()]
        elif not (after and after.key_place) and getattr(earlier.spec, key) != getattr(later.spec, key):
            lost.append(key)
    return lost


def _count_values(built: Built) -> int:
    """Those that are written in it or in what it extends. A part that names another file is one."""

    def count(node: Node) -> int:
        if isinstance(node.value, dict) and not node.whole:
            return sum(map(count, node.value.values()))
        return node.key_place is not None

    return count(built.node.without(*_TITLES))
