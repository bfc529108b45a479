"""Between a map's file and a draft, keeping the comments, the other keys and the way the file was saved."""

import codecs
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from components.specs.map import DEFAULT_LEGEND, MapSpec
from game.content import Content, ContentError
from game.content.conform import as_key
from game.content.map_checks import tile_faults
from game.content.reader import read_bytes
from game.content.splice import spliced
from game.editor.draft import Draft
from systems.layout import map_rows

_MARKS = {codecs.BOM_UTF8: "utf-8", codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be", b"": "utf-8"}


@dataclass(frozen=True)
class MapText:
    text: str
    mark: bytes  # of byte order, or empty
    spec: MapSpec
    draft: Draft

    @classmethod
    def read(cls, raw: bytes, path: Path, content: Content) -> "MapText":
        """Faults that painting can mend, such as a missing spawn, are let through. Others raise a UserError."""
        root = read_bytes(raw, str(path), [])
        mark = next(mark for mark in _MARKS if raw.startswith(mark))
        text = raw.removeprefix(mark).decode(_MARKS[mark])
        try:
            spec = content.map_from_text(text, path)
        except ContentError as error:
            tiles = next((node.value for key, node in root.children().items() if as_key(str(key)) == "tiles"), None)
            if not (isinstance(tiles, str) and tiles.strip()):
                raise
            try:
                spec = content.map_from_text(spliced(text, ["tiles"], "S\n"), path).model_copy(update={"tiles": tiles})
            except ContentError:
                raise error from None
            mendable = {fault for _, fault in tile_faults(tiles, DEFAULT_LEGEND | spec.legend)}
            if any(problem.text not in mendable for problem in error.problems):
                raise
        return cls(text, mark, spec, Draft.of(spec))

    def holding(self, draft: Draft) -> bytes:
        """The file with only what differs written anew, so the draft that was read gives the same bytes."""
        text = self.text
        for key in ("name", "description", "theme"):
            if (value := getattr(draft, key)) != getattr(self.draft, key):
                text = spliced(text, [key], value)
        if not np.array_equal(draft.grid, self.draft.grid):
            text = spliced(text, ["tiles"], self._tiles(draft))
            for symbol, meaning in self._own_legend(draft).items():
                if self.spec.legend.get(symbol) != meaning:
                    text = spliced(text, ["legend", symbol], meaning)
        return self.mark + text.encode(_MARKS[self.mark])

    def spec_of(self, draft: Draft) -> MapSpec:
        return self.spec.model_copy(update=draft.details | {"tiles": draft.tiles, "legend": self._own_legend(draft)})

    def _own_legend(self, draft: Draft) -> dict[str, str]:
        known = DEFAULT_LEGEND | self.spec.legend
        tiles = draft.tiles
        added = {key: meaning for key, meaning in draft.legend.items() if known.get(key) != meaning and key in tiles}
        return self.spec.legend | added

    def _tiles(self, draft: Draft) -> str:
        """Untouched rows stay as they were written, short or with spaces."""
        if draft.box != self.draft.box:
            return draft.tiles
        rows = zip(map_rows(self.spec.tiles), self.draft.rows, draft.rows, strict=True)
        return "".join(f"{written if was == now else now}\n" for written, was, now in rows)
