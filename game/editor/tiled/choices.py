"""The meanings that the user gives, by an option or a `godash` property. Nothing that is guessed overrules them."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from components.errors import UserError
from components.suggestions import suggestion
from game.content.problems import quoted
from game.content.spelling import as_key, as_name
from game.editor.tiled.layers import MapLayer, Piece
from game.editor.tiled.schema import Labelled

PROPERTY = "godash"
_TILES = re.compile(r"(?:(.*):)?\s*(\d{1,9})(?:\s*-\s*(\d{1,9}))?\s*")


@dataclass(frozen=True)
class ImportChoices:
    """Meanings by name, as they were typed."""

    layers: Mapping[str, str] = field(default_factory=dict)
    objects: Mapping[str, str] = field(default_factory=dict)
    tiles: Mapping[str, str] = field(default_factory=dict)


class _TileRange(NamedTuple):
    typed: str
    tileset: str | None
    numbers: range

    @classmethod
    def of(cls, typed: str) -> "_TileRange":
        match = _TILES.fullmatch(typed)
        if not match:
            raise UserError(f"{quoted(typed)} is no tile; write its tileset and ID, as in terrain:7 or terrain:7-12")
        tileset, first, last = match.groups()
        return cls(typed, tileset and as_name(tileset), range(int(first), int(last or first) + 1))

    def holds(self, piece: Piece) -> bool:
        if not piece.tile or piece.tile.own.id not in self.numbers:
            return False
        return not self.tileset or self.tileset == as_name(piece.tile.tileset.name)


class GivenMeanings:
    def __init__(self, choices: ImportChoices, known: Collection[str], layers: list[MapLayer]) -> None:
        self._known = {as_key(meaning): meaning for meaning in known}
        self._layers = {as_name(name): self._checked(word) for name, word in choices.layers.items()}
        self._objects = {as_name(name): self._checked(word) for name, word in choices.objects.items()}
        self._tiles = {_TileRange.of(typed): self._checked(word) for typed, word in choices.tiles.items()}
        pieces = [piece for layer in layers for piece in layer.pieces]
        _check_named("layer", self._layers, (layer.name for layer in layers))
        _check_named("object", self._objects, (name for piece in pieces for name in _object_names(piece)))
        for tiles in self._tiles:
            if not any(map(tiles.holds, pieces)):
                used = {piece.tile.title for piece in pieces if piece.tile}
                raise UserError(f"the map does not use the tile {quoted(tiles.typed)}; {suggestion(tiles.typed, used)}")

    def of_layer(self, layer: MapLayer) -> str | None:
        meanings = (self._layers.get(as_name(source.name)) or self._declared(source) for source in layer.lineage)
        return next(filter(None, meanings), None)

    def of_piece(self, piece: Piece, of_layer: str | None) -> str | None:
        meanings = (
            *(self._objects.get(as_name(name)) for name in (_object_names(piece) if self._objects else ())),
            self._declared(piece.shape),
            *(meaning for tiles, meaning in reversed(self._tiles.items()) if tiles.holds(piece)),
            of_layer,
            piece.tile and (self._declared(piece.tile.own) or self._declared(piece.tile.tileset)),
        )
        return next(filter(None, meanings), None)

    def _declared(self, label: Labelled | None) -> str | None:
        word = label and label.properties.get(PROPERTY)
        return self._checked(word) if word else None

    def _checked(self, word: str) -> str:
        if as_key(word) not in self._known:
            raise UserError(f"{quoted(word)} is no ground, spawn, flag or pickup; {suggestion(word, self._known)}")
        return self._known[as_key(word)]


def _object_names(piece: Piece) -> list[str]:
    return [name for name in (piece.title, *piece.names) if name]


def _check_named(kind: str, wanted: Collection[str], present: Iterable[str]) -> None:
    names = set(map(as_name, present)) if wanted else set()
    for name in wanted:
        if name not in names:
            raise UserError(f"the map has no {kind} named {quoted(name)}; {suggestion(name, names)}")
