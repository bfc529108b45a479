"""Breaks a Tiled map into layers, and each layer into pieces: its objects, and each different tile that it uses."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from components.errors import UserError
from game.content.problems import quoted
from game.editor.tiled.limits import MAX_GROUP_DEPTH, MAX_LAYER_TILES, MAX_LAYERS, MAX_PIECES, ImportAllowance
from game.editor.tiled.objects import Cells, Corners, picture_corners, shape_corners
from game.editor.tiled.properties import classes_in, merged
from game.editor.tiled.reading import TiledFiles, validated
from game.editor.tiled.schema import Labelled, TiledLayer, TiledMap, TiledObject
from game.editor.tiled.tile_data import drawn_tiles
from game.editor.tiled.tilesets import TileFinder, UsedTile
from game.editor.tiled.words import LONGEST_READ


@dataclass(frozen=True, eq=False)
class Piece:
    tile: UsedTile | None
    shape: TiledObject | None = None  # none in a layer of tiles
    cells: Cells = field(default_factory=lambda: np.empty((0, 2), np.int64))  # in a layer of tiles
    corners: Corners = field(default_factory=lambda: np.empty((0, 2)))  # of an object, in tiles

    @property
    def labels(self) -> list[Labelled]:
        """What describes it, the most particular first."""
        own: list[Labelled] = [self.shape] if self.shape else []
        if not self.tile:
            return own
        shapes = self.tile.own.objectgroup
        return [*own, self.tile.own, *(shapes.objects[:1] if shapes else ())]

    @property
    def picture(self) -> str:
        return self.tile.picture if self.tile else ""

    @property
    def names(self) -> list[str]:
        names = [name for label in self.labels for name in (label.class_, label.name)]
        names += classes_in(merged(self.labels))
        return [name[:LONGEST_READ] for name in (*names, self.picture) if name.strip()]

    @property
    def title(self) -> str:
        """What the import's output calls it."""
        own = [name[:LONGEST_READ] for name in (self.shape.class_, self.shape.name) if name] if self.shape else []
        return "/".join(dict.fromkeys(own)) or next(iter(self.names), self.tile.title if self.tile else "")

    @cached_property
    def is_point(self) -> bool:
        return bool(self.shape) and bool((self.corners == self.corners[0]).all())


@dataclass(frozen=True, eq=False)
class MapLayer:
    lineage: tuple[TiledLayer, ...]  # itself, and then the groups that it is in
    pieces: list[Piece]

    @property
    def name(self) -> str:
        return self.lineage[0].name


class LayerReader:
    def __init__(self, files: TiledFiles, path: Path, tiled: TiledMap) -> None:
        self._tiled = tiled
        self._tile_size = np.array([tiled.tilewidth, tiled.tileheight])
        self._finder = TileFinder(files, path, tiled.tilesets)
        self._layers = ImportAllowance(MAX_LAYERS, "layers")
        self._packed = ImportAllowance(MAX_LAYER_TILES, "packed tiles")
        self._pieces = ImportAllowance(MAX_PIECES, "objects, corners and different tiles")

    def layers(self) -> list[MapLayer]:
        return list(self._flattened(self._tiled.layers, ()))

    def _flattened(self, entries: list[dict[str, Any]], groups: tuple[TiledLayer, ...]) -> Iterator[MapLayer]:
        if entries and len(groups) > MAX_GROUP_DEPTH:
            raise UserError(f"its groups are nested over {MAX_GROUP_DEPTH} deep")
        self._layers.spend(len(entries))
        for entry in entries:
            source = validated(TiledLayer, entry, f"the layer {quoted(entry.get('name', ''))}")
            lineage = (source, *groups)
            offset = np.sum([(layer.offsetx, layer.offsety) for layer in lineage], axis=0)
            objects = [self._object(shape, offset) for shape in source.objects]
            yield MapLayer(lineage, [*self._tiles(source, offset), *objects])
            yield from self._flattened(source.layers, lineage)

    def _tiles(self, layer: TiledLayer, offset: Corners) -> Iterator[Piece]:
        cells, ids = drawn_tiles(layer, self._tiled.width, self._packed)
        cells += np.round(offset / self._tile_size).astype(np.int64)
        order = ids.argsort(kind="stable")
        used, starts = np.unique(ids[order], return_index=True)
        self._pieces.spend(len(used))
        for gid, its_cells in zip(used.tolist(), np.split(cells[order], starts[1:]), strict=False):
            yield Piece(self._finder.tile(gid), cells=its_cells)

    def _object(self, shape: TiledObject, offset: Corners) -> Piece:
        shape, tile = self._finder.completed(shape)
        self._pieces.spend(1 + len(shape.polygon) + len(shape.polyline))
        corners = picture_corners(shape, tile.tileset, tile.size) if tile else shape_corners(shape)
        return Piece(tile, shape, corners=(corners + offset) / self._tile_size)
