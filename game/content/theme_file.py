"""Checks the kinds of tile for which a theme brings pictures."""

from functools import partial

from components.suggestions import suggestion
from game.content.nodes import Node
from game.content.problems import Problem, quoted
from game.content.references import References
from game.content.spelling import as_key, as_name
from systems.layout import GROUND


def check_theme(node: Node, references: References, problems: list[Problem]) -> Node:
    """Gives the theme back with those kinds in standard spelling."""
    kinds = [*GROUND, *references.names_of("tiles")]
    for key in ("tiles", "tile_tops"):
        node = node.changed_at(key, partial(_check_kinds, kinds, problems))
    return node


def _check_kinds(kinds: list[str], problems: list[Problem], pictures: Node) -> Node:
    """An unknown kind is only a warning, since a map may define it."""
    if not isinstance(pictures.value, dict):
        return pictures
    entries = {}
    for written, picture in pictures.value.items():
        kind = as_key(written) if as_key(written) in kinds else as_name(written)
        if kind not in kinds:
            text = f"{quoted(written)} is no kind of tile; {suggestion(kind, kinds)}"
            problems.append(Problem(picture.label, text, warning=True))
        entries[kind] = picture
    return pictures.holding(entries)
