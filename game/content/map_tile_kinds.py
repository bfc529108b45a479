"""Copies the kinds of tile that a map names into its `tile_kinds`, so that replays and servers carry them with it."""

from collections.abc import Collection, Iterator
from contextlib import suppress

from pydantic import ValidationError

from components.specs.tile import TileSpec
from game.content.kinds import KINDS
from game.content.map_checks import BUILT_IN_MEANINGS
from game.content.nodes import Node, merged
from game.content.problems import Problem, quoted
from game.content.references import References
from game.content.spelling import as_key, as_name

KEY = "tile_kinds"


class MapTileKinds:
    """For one map. What it says of a kind itself is laid over that kind's file, if there is one."""

    def __init__(self, map: Node, references: References) -> None:
        self._references = references
        self._file = map.place.file
        self._files = references.names_of("tiles")
        self._written = map.children().get(KEY, Node({}, map.place))
        self._kinds: dict[str, Node] = {}
        for key, own in self._written.children().items():
            name = self._spelling(str(key))
            self._kinds[name] = merged(self._from_file(own.holding(name)), own) if name in self._files else own

    def names(self) -> list[str]:
        return [*self._kinds, *self._files]

    def take(self, meaning: Node) -> Node | None:
        """A meaning in the legend in standard spelling, if it is a kind of tile."""
        for name in (meaning.value, as_key(meaning.value)):
            if name not in self._kinds and self._means_file(name):
                self._kinds[name] = self._from_file(meaning.holding(name))
            if name in self._kinds:
                return meaning.holding(name)
        return None

    def specs(self) -> dict[str, TileSpec]:
        """One that is faulty counts as air here, and is reported with the rest of the map."""
        specs = dict.fromkeys(self._kinds, TileSpec())
        for name, kind in self._kinds.items():
            with suppress(ValidationError):
                specs[name] = TileSpec.model_validate(kind.plain())
        return specs

    def idle_kinds(self, meanings: Collection[str]) -> Iterator[Problem]:
        """A warning for each that the map's own file lists to no purpose."""
        for key, own in self._written.children().items():
            name = self._spelling(str(key))
            if own.label.file != self._file:
                continue
            if name in BUILT_IN_MEANINGS:
                text = f"{quoted(name)} cannot be changed; make a kind with another name, and give it a symbol"
                yield Problem(own.label, text, warning=True)
            elif name not in meanings:
                text = f"no symbol in `legend` means {quoted(name)}; give it one, or spell it as `legend` does"
                yield Problem(own.label, text, warning=True)

    def written_into(self, map: Node) -> Node:
        if not (self._kinds and isinstance(self._written.value, dict)):
            return map
        return map.with_entries({KEY: self._written.holding(self._kinds)})

    def _spelling(self, written: str) -> str:
        name = as_name(written)
        return as_key(name) if name not in self._files and as_key(name) in self._files else name

    def _means_file(self, name: str) -> bool:
        """A mod's maps may mean its own pickup called `water`. The game's maps never do."""
        if name not in self._files:
            return False
        return self._references.are_the_games_own or name not in self._references.item_names()

    def _from_file(self, name: Node) -> Node:
        built = self._references.look_up(name, KINDS["tiles"])
        return built.node if built else name.holding({})
