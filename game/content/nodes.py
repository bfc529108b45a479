"""A YAML file as a tree whose every value remembers where it was written."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from game.content.problems import Place

Route = tuple[str | int, ...]


@dataclass(frozen=True, slots=True)
class Node:
    value: Any  # a dict or list of nodes, or a scalar
    place: Place
    key_place: Place | None = None
    style: str = ""  # how a scalar was written: "" for bare, else a quote, `|` or `>`
    lines: Sequence[str] = ()  # the whole file, for what YAML hides, such as comments
    whole: bool = False  # takes the place of an inherited mapping, where others merge with it

    @property
    def label(self) -> Place:
        return self.key_place or self.place

    def holding(self, value: Any) -> "Node":
        return replace(self, value=value)

    def children(self) -> dict[Any, "Node"]:
        if isinstance(self.value, list):
            return dict(enumerate(self.value))
        return self.value if isinstance(self.value, dict) else {}

    def without(self, *keys: str) -> "Node":
        return self.holding({key: child for key, child in self.value.items() if key not in keys})

    def nearest(self, route: Route) -> "Node":
        """The node at a route. Steps that the file lacks, such as the tags of unions, are skipped."""
        node = self
        for step in route:
            node = node.children().get(step, node)
        return node

    def walk(self, route: Route = ()) -> Iterator[tuple[Route, "Node"]]:
        yield route, self
        for key, child in self.children().items():
            yield from child.walk((*route, key))

    def plain(self) -> Any:
        if isinstance(self.value, dict):
            return {key: child.plain() for key, child in self.value.items()}
        if isinstance(self.value, list):
            return [child.plain() for child in self.value]
        return self.value


def merged(parent: Node, child: Node) -> Node:
    """Mappings merge; everything else replaces."""
    if child.whole or not (isinstance(parent.value, dict) and isinstance(child.value, dict)):
        return child
    entries = dict(parent.value)
    for key, value in child.value.items():
        entries[key] = merged(entries[key], value) if key in entries else value
    return child.holding(entries)
