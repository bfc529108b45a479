"""Where each value of a finished spec came from."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from game.content.building import Built
from game.content.kinds import KINDS
from game.content.nodes import Node, Route
from game.content.problems import Place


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
    of_mappings = isinstance(value, list) and any(isinstance(item, dict) for item in value)
    if of_mappings or (isinstance(value, dict) and value):
        for step, inner in enumerate(value) if of_mappings else value.items():
            yield from _origins((*route, step), inner, node.children().get(step) if node else None)
    else:
        yield Origin(route, value, node.label if node else None)
