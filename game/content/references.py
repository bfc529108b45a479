"""Follows the names by which one file mentions others."""

import os
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol

from components.errors import UserError
from components.specs.weapon import WeaponSpec
from game.content.kinds import KINDS, YAML, Kind
from game.content.mods import Source, sources_in
from game.content.nodes import Node, Route
from game.content.problems import ContentError, Place, Problem, quoted
from game.content.spelling import as_name
from game.content.validation import MAX_ERRORS

MAX_CHAIN = 50  # files, each of which needs the next
_ITEM_KINDS = ("pickups", "weapons", "things")  # where two have one name, the first is meant

Chain = tuple[Source, ...]  # the files being built, each waiting for the next


@dataclass(frozen=True, slots=True)
class Built:
    """A file that has been read and found sound."""

    source: Source
    node: Node  # with everything inherited
    spec: Any  # for a picture or a sound, its path
    warnings: tuple[Problem, ...] = ()
    parents: tuple["Built", ...] = ()  # what it extends, and the files that its parts come from

    def has_written(self, node: Node | None) -> bool:
        """Whether a part of it is in its own file, and not inherited."""
        return node is not None and node.label.file == self.node.place.file

    def own_place(self, route: Route) -> Place:
        """The nearest to a route that is in its own file."""
        nodes = (self.node.nearest(route[:length]) for length in range(len(route), 0, -1))
        return next((node.label for node in nodes if self.has_written(node)), self.node.place)


class FileFinder(Protocol):
    """What building one file needs to know of all the others. `Library` is one, and describes each method."""

    def sources(self, kind: str) -> dict[str, list[Source]]: ...

    def versions(self, kind: str, name: str) -> list[Source]: ...

    def named(self, kind: str, name: str, chain: Chain = (), before: Source | None = None) -> Built: ...


class References:
    """Looks up the names in the file `source`. Each that leads nowhere is added to `problems`."""

    def __init__(self, finder: FileFinder, source: Source, chain: Chain, problems: list[Problem]) -> None:
        self._finder = finder
        self._source = source
        self._chain = chain
        self._problems = problems

    @property
    def are_the_games_own(self) -> bool:
        return self._source.is_built_in

    def look_up(self, name: Node, kind: Kind, before: Source | None = None) -> Built | None:
        if len(self._problems) > MAX_ERRORS:
            return None
        if not isinstance(name.value, str) or not name.value:
            self._problems.append(Problem(name.place, f"give the name of one {kind.noun} here"))
            return None
        if len(self._chain) > MAX_CHAIN:
            self._problems.append(Problem(name.place, "too many files extend each other in a row; shorten the chain"))
            return None
        return self._find(name, kind, before)

    def respelled(self, node: Node, kind: Kind) -> Node:
        """Checks each name in a file that refers to another file, and spells it as that file does."""
        for route, folder in kind.refers.items():
            node = node.changed_at(route, partial(self._respell_value, KINDS[folder]))
        for route, folder in kind.keys_refer.items():
            node = node.changed_at(route, partial(self._respell_keys, KINDS[folder]))
        return node

    def look_up_item(self, meaning: Node) -> bool:
        """Whether a meaning in a map's legend is a pickup or a thing. A weapon's name serves too."""
        for kind in _ITEM_KINDS:
            if meaning.value not in self._finder.sources(kind):
                continue
            if (
                kind == "weapons"
                and meaning.value in self._finder.sources("things")
                and self.is_optional(meaning.value)
            ):
                continue
            self.look_up(meaning, KINDS[kind])
            return True
        return False

    def is_optional(self, weapon: str) -> bool:
        """Whether there is such a weapon, and it gives way to a thing of its name."""
        spec = self.weapon_named(weapon)
        return spec is not None and spec.optional

    def weapon_named(self, name: str) -> WeaponSpec | None:
        """None, and no problem, if it is missing or broken."""
        try:
            return self._finder.named("weapons", name, self._chain).spec
        except UserError:
            return None

    def item_names(self) -> list[str]:
        return [name for kind in _ITEM_KINDS for name in self.names_of(kind)]

    def names_of(self, kind: str) -> list[str]:
        return list(self._finder.sources(kind))

    def _find(self, name: Node, kind: Kind, before: Source | None) -> Built | None:
        stem = stem_of(name.value, kind.suffixes)
        try:
            if kind.spec:
                return self._finder.named(kind.folder, stem, self._chain, before)
            # A match with no window has no need to open pictures and sounds.
            return Built(self._finder.versions(kind.folder, stem)[-1], name, spec=None)
        except ContentError as error:
            text = f"this needs the {kind.noun} {quoted(name.value)}, which is broken; mend that first"
            self._problems.append(Problem(name.place, text, knock_on=True))
            self._problems.extend(error.problems)
        except UserError as error:
            advice = self._mod_to_switch_on(stem, kind) or self._list_without_brackets(name.value, kind)
            self._problems.append(Problem(name.place, advice or str(error)))
        return None

    def _list_without_brackets(self, written: str, kind: Kind) -> str:
        names = [as_name(name.strip()) for name in written.split(",")]
        if len(names) > 1 and self._finder.sources(kind.folder).keys() >= set(names):
            return f"{quoted(written)} is read as one name; where several may stand, put them in `[` and `]`"
        return ""

    def _mod_to_switch_on(self, stem: str, kind: Kind) -> str:
        """Advice for a file that was given by its path, and names another of the mod that it lies in."""
        if self._source.mod is not None:
            return ""
        mod = self._source.path.absolute().parent.parent
        if any(source.name == stem for source in sources_in(mod, kind)):
            return f"{quoted(stem)} is in a mod that is not on; give `--mod {mod}`"
        return ""

    def _respell_value(self, kind: Kind, node: Node) -> Node:
        return node.holding(self._spelling(node, kind)) if isinstance(node.value, str) else node

    def _respell_keys(self, kind: Kind, node: Node) -> Node:
        if not isinstance(node.value, dict):
            return node
        entries = {}
        for key, child in node.value.items():
            entries[self._spelling(Node(key, child.label), kind)] = child
        return node.holding(entries)

    def _spelling(self, name: Node, kind: Kind) -> str:
        built = self.look_up(name, kind)
        return built.source.name if built else name.value


def stem_of(name: str, suffixes: tuple[str, ...] = YAML) -> str:
    """A name may be written with its file's suffix."""
    stem, suffix = os.path.splitext(as_name(name))  # noqa: PTH122 - a name, in which `/` is no separator
    return stem if suffix in suffixes else stem + suffix
