"""Where each value of a finished spec came from."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from game.content.kinds import KINDS
from game.content.nodes import Node, Route
from game.content.problems import Place
from game.content.references import Built


class Origin(NamedTuple):
    route: Route
    value: Any
    place: Place | None  # none for a default


def origins(built: Built) -> Iterator[Origin]:
    """A `tuning` gives only what it overrides, since the rest is not its to say."""
    values = built.spec.model_dump(mode="json")
    if "tuning" in KINDS[built.source.kind].links:
        values["tuning"] = built.spec.tuning.model_dump(mode="json", exclude_unset=True)
    return _origins((), values, built.node)


def _origins(route: Route, value: Any, node: Node | None) -> Iterator[Origin]:
    parts = _parts_of(value)
    if not parts:
        yield Origin(route, value, node.label if node else None)
    written = node.children() if node else {}
    for step, part in parts.items():
        yield from _origins((*route, step), part, written.get(step))


def _parts_of(value: Any) -> dict[Any, Any]:
    """A list of plain values counts as one value."""
    if isinstance(value, dict):
        return value
    if isinstance(value, list) and any(isinstance(item, dict) for item in value):
        return dict(enumerate(value))
    return {}
