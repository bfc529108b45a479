"""Lays a file over what it `extends`."""

from collections.abc import Iterator
from dataclasses import replace
from pkgutil import resolve_name

from components.suggestions import suggestion
from game.content.conform import conform
from game.content.kinds import FORMAT, KINDS, Kind
from game.content.mods import Source
from game.content.nodes import Node, merged
from game.content.problems import Place, Problem, quoted, refusal
from game.content.reader import duplicate_key, read_file
from game.content.references import Built, References, stem_of
from game.content.spec_shapes import Shape, shape_of
from game.content.spelling import as_key

DIRECTIVES = ("format", "extends")  # keys that say how to read a file, and are no part of its spec


class Inheritance:
    """For the one file `source`. What is wrong with it is added to `problems`."""

    def __init__(self, source: Source, references: References, problems: list[Problem]) -> None:
        self.lacks_parent = False
        self.parents: list[Built] = []  # of the file, and of its parts
        self._source = source
        self._references = references
        self._problems = problems

    def resolve(self, node: Node, kind: Kind, inherited: Node | None = None) -> Node:
        """A file, or a mapping inside one, laid over what it extends or else over what is `inherited`."""
        if not isinstance(node.value, dict):
            return node
        directives = _directives_in(node, self._problems)
        if "format" in directives and directives["format"].value != str(FORMAT):
            raise refusal(directives["format"].place, f"this release reads `format: {FORMAT}`; update Go Dash")
        if "extends" in directives:
            inherited = self._parent(directives["extends"], kind)
        directive_keys = [key for key in node.value if as_key(key) in DIRECTIVES]
        node = conform(node.without(*directive_keys), shape_of(kind.model), self._problems)
        if kind.shorthands:
            node = resolve_name(kind.shorthands)(node, inherited)
        node = node.with_entries(self._linked_parts(node, kind, inherited))
        if not inherited:
            return node
        self._problems.extend(_idle_removals(node, inherited, shape_of(kind.model)))
        return merged(inherited, node)

    def _parent(self, name: Node, kind: Kind) -> Node | None:
        is_same_kind = kind.folder == self._source.kind
        is_patch = is_same_kind and stem_of(str(name.value)) == self._source.name
        built = self._references.look_up(name, kind, before=self._source if is_patch else None)
        if built is None:
            self.lacks_parent = True
            return None
        self.parents.append(built)
        if is_same_kind and not is_patch:
            return built.node.without("name", "description")  # what a thing is called is its own
        return built.node

    def _linked_parts(self, node: Node, kind: Kind, inherited: Node | None) -> dict[str, Node]:
        """The parts that are of another kind, such as a bot's `hands`, each resolved in its turn."""
        parts = {}
        for key, (folder, default) in kind.links.items():
            earlier = inherited.children().get(key) if inherited else None
            if default and not earlier:
                earlier = self._linked(Node(default, node.place), KINDS[folder], inherited=None)
                parts[key] = earlier
            if key in node.value:
                parts[key] = self._linked(node.value[key], KINDS[folder], earlier)
        return parts

    def _linked(self, node: Node, kind: Kind, inherited: Node | None) -> Node:
        if isinstance(node.value, str):
            node = node.holding({"extends": node})
        return replace(self.resolve(node, kind, inherited), whole=True)


def link_between(source: Source, other: Source) -> tuple[str, Place]:
    """The key by which one file waits for another of its kind, and where it names that."""
    node = read_file(source.path, [])
    for key, child in node.children().items():
        if as_key(str(key)) in ("extends", *KINDS[source.kind].refers) and stem_of(str(child.value)) == other.name:
            return as_key(key), child.place
    return "extends", node.place


def _idle_removals(own: Node, inherited: Node, shape: Shape) -> Iterator[Problem]:
    """A `null` for a rule, a node or the like that is not there to be removed, as when its name is misspelt."""
    earlier = inherited.children()
    for key, child in own.children().items():
        if key in earlier and not child.whole:
            yield from _idle_removals(child, earlier[key], shape.inside(key))
        elif shape.is_table and child.value is None and child.key_place:
            text = f"this removes nothing, since no {quoted(key)} is inherited; {suggestion(key, earlier)}"
            yield Problem(child.key_place, text, warning=True)


def _directives_in(mapping: Node, problems: list[Problem]) -> dict[str, Node]:
    found: dict[str, Node] = {}
    for written, node in mapping.value.items():
        key = as_key(written)
        if key not in DIRECTIVES:
            continue
        if key in found:
            problems.append(duplicate_key(key, found[key].label, node.label))
        # Inside a linked part, `format: 1` has been read as a number by now.
        found[key] = node.holding(str(node.value)) if isinstance(node.value, int) else node
    return found
