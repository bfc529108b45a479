"""The meanings that an import can give: the game's own, and those of its mods."""

from collections.abc import Collection, Mapping

from components.specs.tile import TileSpec
from components.tiles import kinds_with
from game.content import Content
from game.content.map_checks import BUILT_IN_MEANINGS
from game.content.spelling import as_key
from game.editor.paints import tile_kinds_on_offer
from game.editor.tiled.words import LONGEST_READ, hint_in, is_listed


class ImportVocabulary:
    def __init__(self, items: Collection[str], tile_specs: Mapping[str, TileSpec], zones: Collection[str]) -> None:
        """`zones` are those that some mode speaks of."""
        self.tile_specs = tile_specs
        self.kinds = {kind.name: kind for kind in kinds_with(tile_specs) if kind.name != "air"}
        self.meanings = {*BUILT_IN_MEANINGS, *items, *self.kinds}
        self.zones = zones

    @classmethod
    def of(cls, content: Content) -> "ImportVocabulary":
        items = [*content.names("pickups"), *content.names("things")]
        zones = {zone for mode in content.all("modes").values() for zone in mode.zones}
        return cls(items, tile_kinds_on_offer(content), zones)

    def is_tile(self, meaning: str | None) -> bool:
        return meaning in self.kinds

    def blocks(self, meaning: str) -> bool:
        return meaning in self.kinds and self.kinds[meaning].blocks

    def is_floor(self, meaning: str) -> bool:
        return meaning in self.kinds and self.kinds[meaning].floor

    def teleports(self, meaning: str) -> bool:
        return meaning in self.kinds and self.kinds[meaning].teleports

    def piece_hint(self, name: str) -> str | None:
        """A name that is a meaning is taken at its word, but for such as `coin`, which other games mean otherwise."""
        key = as_key(name[:LONGEST_READ])
        return key if key in self.meanings and not is_listed(key) else hint_in(name)

    def layer_hint(self, name: str) -> str | None:
        key = as_key(name[:LONGEST_READ])
        return key if key in self.tile_specs else hint_in(name)
