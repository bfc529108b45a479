"""Turns each of a Tiled map's layers into the cells that it marks."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any, NamedTuple

import numpy as np
from pytiled_parser import tiled_object

from components.errors import UserError
from components.suggestions import suggestion
from components.tiles import TileKinds
from components.units import Point
from game.common.text import printable
from game.content.problems import quoted
from game.content.spelling import as_key
from game.editor.shapes import cells_of
from game.editor.tiled.meanings import declared, guessed, words_in
from game.editor.tiled.objects import Cells, corner_cells, corners_of, covered_cells, middle_cell
from game.editor.tiled.zones import ZoneLabel, label_in
from systems.layout import GROUND

_TILE_BITS = 0x0FFFFFFF  # the others say how the tile is flipped


class MarkedCells(NamedTuple):
    """The cells to which part of a layer gives one meaning."""

    layer: str
    meaning: str  # "air" for what is left out
    cells: Cells
    label: ZoneLabel | None = None  # for a box of a zone, whose cells are two corners


def has_floor(marks: list[MarkedCells], kinds: TileKinds) -> bool:
    floors = {kind.name for kind in kinds if kind.floor}
    return any(marked.meaning in floors for marked in marks)


class _TiledLayer(NamedTuple):
    """A layer, with what it takes from the groups that it is in."""

    source: Any = None
    offset: Point = (0, 0)  # in pixels
    given: str | None = None  # by an option or a property, which nothing in the layer's names can overrule
    hinted: str | None = None  # by its name or class
    visible: bool = True


class LayerReader:
    def __init__(self, tiled: Any, known: Collection[str], kinds: TileKinds, chosen: Mapping[str, str]) -> None:
        """`known` are the meanings that there are. `chosen` gives whole layers one, by name."""
        self._tiled = tiled
        self._known = known
        self._kinds = kinds
        self._chosen = {_layer_key(name): meaning for name, meaning in chosen.items()}
        self._layers = list(self._flattened(tiled.layers, _TiledLayer()))
        names = {_layer_key(layer.source.name) for layer in self._layers}
        for name in self._chosen:
            if name not in names:
                raise UserError(printable(f"the map has no layer named {quoted(name)}; {suggestion(name, names)}"))
        # Where collisions have a layer of their own, the other tiles are only pictures.
        has_collision_layer = any("collision" in words_in(name) for name in names)
        self._unnamed_tiles = "air" if has_collision_layer else "solid"
        self._unnamed_shapes = "air"

    def marks(self) -> list[MarkedCells]:
        """Shapes with no telling name are usually triggers, unless the map has nothing else to stand on."""
        marks = list(self._marks())
        if not has_floor(marks, self._kinds):
            self._unnamed_shapes = "solid"
            marks = list(self._marks())
        return marks

    def _marks(self) -> Iterator[MarkedCells]:
        for layer in self._layers:
            yield from self._tile_marks(layer)
            for shape in getattr(layer.source, "tiled_objects", ()):
                yield self._object_mark(layer, shape)

    def _flattened(self, sources: list[Any], group: _TiledLayer) -> Iterator[_TiledLayer]:
        group_x, group_y = group.offset
        for source in sources:
            layer = _TiledLayer(
                source,
                offset=(group_x + source.offset.x, group_y + source.offset.y),
                given=self._chosen.get(_layer_key(source.name)) or declared(source, self._known) or group.given,
                hinted=guessed(source.class_, source.name) or group.hinted,
                visible=source.visible and group.visible,
            )
            yield layer
            yield from self._flattened(getattr(source, "layers", None) or [], layer)

    def _tile_marks(self, layer: _TiledLayer) -> Iterator[MarkedCells]:
        tile_size = self._tiled.tile_size
        offset_x, offset_y = layer.offset
        shift = round(offset_x / tile_size.width), round(offset_y / tile_size.height)
        for rows, corner in _tile_blocks(layer.source):
            grid = np.array(rows, np.int64) & _TILE_BITS
            cells = cells_of(grid != 0) + corner + shift
            ids = grid[grid != 0]
            for meaning, its_ids in self._ids_by_meaning(layer, np.unique(ids).tolist()).items():
                yield MarkedCells(layer.source.name, meaning, cells[np.isin(ids, its_ids)])

    def _ids_by_meaning(self, layer: _TiledLayer, tile_ids: list[int]) -> dict[str, list[int]]:
        found: dict[str, list[int]] = {}
        for tile_id in tile_ids:
            meaning = self._meaning(layer, self._tile(tile_id), shape=None)
            found.setdefault(meaning, []).append(tile_id)
        return found

    def _object_mark(self, layer: _TiledLayer, shape: Any) -> MarkedCells:
        tile = self._tile(shape.gid & _TILE_BITS) if isinstance(shape, tiled_object.Tile) else None
        meaning = "air" if isinstance(shape, tiled_object.Text) else self._meaning(layer, tile, shape)
        corners = (corners_of(shape) + layer.offset) / self._tiled.tile_size
        if label := self._zone_label(layer, shape):
            return MarkedCells(layer.source.name, "air", corner_cells(corners), label)
        is_ground = meaning != "air" and any(kind.name == meaning for kind in self._kinds)
        cells = covered_cells(shape, corners) if is_ground else middle_cell(corners)
        return MarkedCells(layer.source.name, meaning, cells)

    def _zone_label(self, layer: _TiledLayer, shape: Any) -> ZoneLabel | None:
        """Of a named rectangle that stands for nothing else. With `zone` as its class or layer, it is never ground."""
        if not isinstance(shape, tiled_object.Rectangle) or not (shape.name and all(shape.size)):
            return None
        if declared(shape, self._known) or layer.given or layer.hinted or self._by_name(None, shape):
            return None
        is_called_zone = "zone" in words_in(f"{layer.source.name} {shape.class_}")
        is_spare = layer.visible and self._unnamed_shapes == "air"
        label = label_in(shape.name)
        return label if label.zone and (is_called_zone or is_spare) else None

    def _tile(self, tile_id: int) -> Any:
        """What its tileset says of a tile, if anything. Tilesets go by the id of their first tile."""
        first_id = max((first_id for first_id in self._tiled.tilesets if first_id <= tile_id), default=None)
        if first_id is None:
            return None
        tiles = self._tiled.tilesets[first_id].tiles or {}
        return tiles.get(tile_id - first_id)

    def _meaning(self, layer: _TiledLayer, tile: Any, shape: Any) -> str:
        """Of a tile in a layer of tiles, or of an object, which may be a tile too."""
        given = declared(shape, self._known) or layer.given or declared(tile, self._known)
        if given:
            return given
        # Layers of collisions and hazards are often hidden, so hiding leaves out only those whose names say nothing.
        if layer.hinted == "air" or not (layer.hinted or layer.visible):
            return "air"
        return self._by_name(tile, shape) or _by_picture(layer, tile) or layer.hinted or self._if_unnamed(shape)

    def _by_name(self, tile: Any, shape: Any) -> str | None:
        names = []
        if shape:
            names += [shape.class_, shape.name]
        if tile:
            names.append(tile.class_)
        for name in names:
            if name and as_key(name) in self._known:
                return as_key(name)
        return guessed(*names)

    def _if_unnamed(self, shape: Any) -> str:
        if shape is None or isinstance(shape, tiled_object.Tile):
            return self._unnamed_tiles
        return "air" if isinstance(shape, tiled_object.Point) else self._unnamed_shapes


def _by_picture(layer: _TiledLayer, tile: Any) -> str | None:
    """A layer that is named as ground outranks the names of its pictures."""
    if tile and tile.image and layer.hinted not in GROUND:
        return guessed(tile.image.stem)
    return None


def _tile_blocks(source: Any) -> Iterator[tuple[Any, Any]]:
    """Rows of tile ids, each block with its top left corner. Only an infinite map has more than one."""
    if getattr(source, "chunks", None):
        for chunk in source.chunks:
            yield chunk.data, chunk.coordinates
    elif getattr(source, "data", None):
        yield source.data, (0, 0)


def _layer_key(name: str) -> str:
    return name.strip().lower()
