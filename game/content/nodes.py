"""A YAML file as a tree whose every value remembers where it was written."""

from collections.abc import Callable, Iterator, Sequence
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
        """Where its key is, or where it is itself if it has none."""
        return self.key_place or self.place

    @property
    def is_bare(self) -> bool:
        return not self.style

    @property
    def is_quoted(self) -> bool:
        return self.style in ("'", '"')

    @property
    def is_block(self) -> bool:
        return self.style == "|"

    def lines_after(self, line: int) -> Iterator[tuple[int, str]]:
        """The rest of the file, each line with its number."""
        return enumerate(self.lines[line:], line + 1)

    def holding(self, value: Any) -> "Node":
        return replace(self, value=value)

    def children(self) -> dict[Any, "Node"]:
        if isinstance(self.value, list):
            return dict(enumerate(self.value))
        return self.value if isinstance(self.value, dict) else {}

    def with_entries(self, entries: dict[str, "Node"]) -> "Node":
        return self.holding(self.value | entries)

    def without(self, *keys: str) -> "Node":
        return self.holding({key: child for key, child in self.value.items() if key not in keys})

    def nearest(self, route: Route) -> "Node":
        """The node at a route. Steps that the file lacks, such as the tags of unions, are skipped."""
        node = self
        for step in route:
            node = node.children().get(step, node)
        return node

    def changed_at(self, pattern: str, change: Callable[["Node"], "Node"]) -> "Node":
        """With `change` made to each node at a dotted route, in which `*` stands for any step."""
        if not pattern:
            return change(self)
        first, _, rest = pattern.partition(".")
        children = dict(self.children())
        if not children:
            return self
        for step, child in children.items():
            if first in ("*", step):
                children[step] = child.changed_at(rest, change)
        return self.holding(children if isinstance(self.value, dict) else list(children.values()))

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
