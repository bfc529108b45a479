"""Between a map's file and a draft, keeping the comments, the other keys and the way the file was saved."""

import codecs
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from components.specs.map import DEFAULT_LEGEND, MapSpec
from game.content import Content, ContentError
from game.content.map_checks import tile_faults
from game.content.nodes import Node
from game.content.reader import read_bytes
from game.content.spelling import as_key
from game.content.splice import spliced
from game.editor.draft import Draft
from game.editor.paints import tile_kinds_on_offer
from game.editor.zone_boxes import with_zones_written
from systems.layout import map_rows
from systems.zone_marks import symbols_in

_ENCODING_BY_MARK = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    b"": "utf-8",
}
_FAULTLESS_TILES = "S\n"


@dataclass(frozen=True)
class MapText:
    text: str
    byte_order_mark: bytes  # or empty
    spec: MapSpec
    draft: Draft

    @classmethod
    def read(cls, raw: bytes, path: Path, content: Content) -> "MapText":
        """Faults that painting can mend, such as a missing spawn, are let through. Others raise a UserError."""
        root = read_bytes(raw, str(path), [])
        mark = next(mark for mark in _ENCODING_BY_MARK if raw.startswith(mark))
        text = raw.removeprefix(mark).decode(_ENCODING_BY_MARK[mark])
        try:
            spec = content.map_from_text(text, path)
        except ContentError as error:
            unchecked = _with_tiles_unchecked(root, text, path, content)
            if unchecked is None or not _painting_mends(error, unchecked):
                raise
            spec = unchecked
        return cls(text, mark, spec, Draft.of(spec, tile_kinds_on_offer(content)))

    def read_again(self, path: Path, content: Content) -> "MapText":
        return self.read(self.holding(self.draft), path, content)

    def for_a_mod(self, content: Content) -> "MapText":
        """One of the game's maps, with each kind of tile listed whose name would mean a mod's item in the copy."""
        text = self.text
        for name in sorted(self.spec.tile_kinds.keys() - tile_kinds_on_offer(content).keys()):
            text = spliced(text, ["tile_kinds", name], {})
        return replace(self, text=text)

    def holding(self, draft: Draft) -> bytes:
        """The file with only what differs written anew, so the draft that was read gives the same bytes."""
        text = self.text
        for key in ("name", "description", "theme"):
            value = getattr(draft, key)
            if value != getattr(self.draft, key):
                text = spliced(text, [key], value)
        if not np.array_equal(draft.grid, self.draft.grid):
            text = spliced(text, ["tiles"], self._tiles(draft))
        # A symbol that only a zone named was air with no entry of its own.
        unnamed = (symbols_in(self.draft.zones) - symbols_in(draft.zones)) & set(draft.tiles)
        for symbol, meaning in self._own_legend(draft).items():
            if self.spec.legend.get(symbol) != meaning or symbol in unnamed:
                text = spliced(text, ["legend", symbol], meaning)
        text = with_zones_written(text, self.draft.zones, draft.zones)
        return self.byte_order_mark + text.encode(_ENCODING_BY_MARK[self.byte_order_mark])

    def spec_of(self, draft: Draft) -> MapSpec:
        legend = self._own_legend(draft)
        named = {name: kind for name, kind in draft.tile_kinds.items() if name in legend.values()}
        rest = {"tiles": draft.tiles, "legend": legend, "tile_kinds": self.spec.tile_kinds | named}
        return self.spec.model_copy(update=draft.details | rest)

    def _own_legend(self, draft: Draft) -> dict[str, str]:
        """The file's, and the symbols that the draft has added and uses."""
        known = DEFAULT_LEGEND | self.spec.legend
        tiles = draft.tiles
        legend = dict(self.spec.legend)
        for symbol, meaning in draft.legend.items():
            if known.get(symbol) != meaning and symbol in tiles:
                legend[symbol] = meaning
        return legend

    def _tiles(self, draft: Draft) -> str:
        """Untouched rows stay as they were written, short or with spaces."""
        if draft.box != self.draft.box:
            return draft.tiles
        rows = []
        for as_written, before, now in zip(map_rows(self.spec.tiles), self.draft.rows, draft.rows, strict=True):
            rows.append(as_written if now == before else now)
        return "\n".join(rows) + "\n"


def _with_tiles_unchecked(root: Node, text: str, path: Path, content: Content) -> MapSpec | None:
    """The map, if it has rows and all the rest of its file is sound."""
    tiles = next((node.value for key, node in root.children().items() if as_key(str(key)) == "tiles"), None)
    if not (isinstance(tiles, str) and tiles.strip()):
        return None
    try:
        spec = content.map_from_text(spliced(text, ["tiles"], _FAULTLESS_TILES), path)
    except ContentError:
        return None
    return spec.model_copy(update={"tiles": tiles})


def _painting_mends(error: ContentError, spec: MapSpec) -> bool:
    mendable = {fault.text for fault in tile_faults(spec.tiles, DEFAULT_LEGEND | spec.legend, spec.tile_kinds)}
    return all(problem.text in mendable for problem in error.problems)
