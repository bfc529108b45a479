"""Turns each of a Tiled map's layers into the cells that it marks."""

import math
from collections.abc import Collection, Iterator, Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from pytiled_parser import tiled_object

from components.errors import UserError
from components.units import Point
from game.common.text import printable
from game.content.conform import as_key
from game.content.problems import quoted, suggestion
from game.editor.shapes import inside_polygon
from game.editor.tiled.meanings import declared, guessed, words_in
from systems.layout import GROUND, check_size

_TILE_BITS = 0x0FFFFFFF  # the others say how the tile is flipped
_ELLIPSE_CORNERS = 32


class Marks(NamedTuple):
    layer: str
    meaning: str  # "air" for what is left out
    cells: NDArray[np.int64]  # rows of (column, row from the top)


def has_floor(marks: list[Marks]) -> bool:
    return any(each.meaning in ("solid", "unhookable", "platform") for each in marks)


class _Layer(NamedTuple):
    source: Any
    offset: Point  # in pixels
    given: str | None  # by an option or a property, which nothing in the layer's names can overrule
    hinted: str | None
    visible: bool


class LayerReader:
    def __init__(self, tiled: Any, known: Collection[str], chosen: Mapping[str, str]) -> None:
        """`chosen` gives whole layers a meaning, by name."""
        self.tiled = tiled
        self.known = known
        self.chosen = {name.strip().lower(): meaning for name, meaning in chosen.items()}
        self._names: set[str] = set()
        self.layers = list(self._flattened(tiled.layers, _Layer(None, (0, 0), None, None, True)))
        for name in self.chosen.keys() - self._names:
            raise UserError(printable(f"the map has no layer named {quoted(name)}; {suggestion(name, self._names)}"))
        # Where collisions have a layer of their own, the other tiles are only pictures.
        self.plain = "air" if any("collision" in words_in(name) for name in self._names) else "solid"
        self.plain_shape = "air"

    def marks(self) -> list[Marks]:
        """Shapes with no telling name are usually triggers, unless the map has nothing else to stand on."""
        marks = list(self._marks())
        if not has_floor(marks):
            self.plain_shape = "solid"
            marks = list(self._marks())
        return marks

    def _marks(self) -> Iterator[Marks]:
        for layer in self.layers:
            yield from self._tiles(layer)
            for thing in getattr(layer.source, "tiled_objects", ()):
                yield self._object(layer, thing)

    def _flattened(self, layers: list[Any], outer: _Layer) -> Iterator[_Layer]:
        for source in layers:
            name = source.name.strip().lower()
            self._names.add(name)
            layer = _Layer(
                source,
                (outer.offset[0] + source.offset.x, outer.offset[1] + source.offset.y),
                self.chosen.get(name) or declared(source, self.known) or outer.given,
                guessed(source.class_, source.name) or outer.hinted,
                source.visible and outer.visible,
            )
            yield layer
            yield from self._flattened(getattr(source, "layers", None) or [], layer)

    def _tiles(self, layer: _Layer) -> Iterator[Marks]:
        source = layer.source
        size = self.tiled.tile_size
        shift = round(layer.offset[0] / size.width), round(layer.offset[1] / size.height)
        pieces = [(chunk.data, chunk.coordinates) for chunk in getattr(source, "chunks", None) or ()]
        for data, corner in pieces or [(getattr(source, "data", None) or [[]], (0, 0))]:
            ids = np.array(data, np.int64) & _TILE_BITS
            cells = np.argwhere(ids)[:, ::-1] + corner + shift
            ids = ids[ids != 0]
            meanings: dict[str, list[int]] = {}
            for gid in np.unique(ids).tolist():
                meanings.setdefault(self._meaning(layer, self._tile(gid), None), []).append(gid)
            for meaning, gids in meanings.items():
                yield Marks(source.name, meaning, cells[np.isin(ids, gids)])

    def _tile(self, gid: int) -> Any:
        first = max((first for first in self.tiled.tilesets if first <= gid), default=None)
        return None if first is None else (self.tiled.tilesets[first].tiles or {}).get(gid - first)

    def _meaning(self, layer: _Layer, tile: Any, thing: Any) -> str:
        if given := declared(thing, self.known) or layer.given or declared(tile, self.known):
            return given
        # Layers of collisions and hazards are often hidden, so hiding leaves out only those whose names say nothing.
        if layer.hinted == "air" or not (layer.hinted or layer.visible):
            return "air"
        names = [name for name in (thing and thing.class_, thing and thing.name, tile and tile.class_) if name]
        own = next((key for key in map(as_key, names) if key in self.known), None) or guessed(*names)
        pictured = guessed(tile and tile.image and tile.image.stem)
        if layer.hinted in GROUND:
            pictured = None
        if meaning := own or pictured or layer.hinted:
            return meaning
        if thing is None or isinstance(thing, tiled_object.Tile):
            return self.plain
        return "air" if isinstance(thing, tiled_object.Point) else self.plain_shape

    def _object(self, layer: _Layer, thing: Any) -> Marks:
        tile = self._tile(thing.gid & _TILE_BITS) if isinstance(thing, tiled_object.Tile) else None
        meaning = "air" if isinstance(thing, tiled_object.Text) else self._meaning(layer, tile, thing)
        corners = (_corners(thing) + layer.offset) / self.tiled.tile_size
        # A marker that stands exactly on the ground belongs to the tile above it.
        cells = np.floor(corners.mean(axis=0, keepdims=True) - (0, 1e-6)).astype(np.int64)
        if meaning in GROUND and meaning != "air":
            low, high = np.floor(corners.min(axis=0)).astype(int), np.ceil(corners.max(axis=0)).astype(int)
            check_size(*(high - low).tolist())
            if isinstance(thing, tiled_object.Polyline):
                cells = np.floor(np.linspace(corners[:-1], corners[1:], 2 * (high - low).max() + 2)).astype(np.int64)
                cells = np.unique(cells.reshape(-1, 2), axis=0)
            else:
                # Ground thinner than a tile is thickened, or it could slip between the tiles' centres.
                centre = corners.mean(axis=0)
                extent = np.ptp(corners, axis=0)
                corners = centre + (corners - centre) / np.clip(extent, 1e-9, 1)
                inside = inside_polygon(tuple((high - low)[::-1]), (corners - low).tolist())
                cells = np.argwhere(inside)[:, ::-1] + low if inside.any() else cells
        return Marks(layer.source.name, meaning, cells)


def _corners(thing: Any) -> NDArray[np.float64]:
    """In pixels, y down."""
    width, height = thing.size
    if isinstance(thing, tiled_object.Polygon | tiled_object.Polyline):
        points = np.array(thing.points, float)
    elif isinstance(thing, tiled_object.Ellipse):
        angles = np.linspace(0, math.tau, _ELLIPSE_CORNERS, endpoint=False)
        points = (np.stack([np.cos(angles), np.sin(angles)], axis=1) + 1) * (width / 2, height / 2)
    else:
        reach = -height if isinstance(thing, tiled_object.Tile) else height  # a tile object stands on its place
        points = np.array([(0, 0), (width, 0), (width, reach), (0, reach)], float)
    cos, sin = math.cos(math.radians(thing.rotation)), math.sin(math.radians(thing.rotation))
    return points @ np.array([(cos, sin), (-sin, cos)]) + thing.coordinates
