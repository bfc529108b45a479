"""The specs within a file. A map, a tile or a tuning can be mistaken in the same ways wherever it is written."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from components.specs.base import Spec
from game.content.nodes import Node, Route
from game.content.references import Built


class FilePart(NamedTuple):
    file: Built
    spec: Any
    node: Node
    route: Route = ()

    @property
    def is_written(self) -> bool:
        """At least partly in its own file."""
        return self.file.has_written(self.node)

    def writes(self, *route: str) -> bool:
        node: Node | None = self.node
        for step in route:
            node = node and node.children().get(step)
        return self.file.has_written(node)


def parts_of(file: Built) -> Iterator[FilePart]:
    """The whole comes first."""
    return _within(FilePart(file, file.spec, file.node))


def _within(part: FilePart) -> Iterator[FilePart]:
    if isinstance(part.spec, Spec):
        yield part
    values = _values_in(part.spec)
    for step, child in part.node.children().items():
        if step in values and child.children():
            yield from _within(FilePart(part.file, values[step], child, (*part.route, step)))


def _values_in(value: Any) -> dict[Any, Any]:
    if isinstance(value, Spec):
        return vars(value)
    if isinstance(value, tuple):
        return dict(enumerate(value))
    return value if isinstance(value, dict) else {}
