"""Finds what a map's tilesets and templates say. A file is opened only if the map uses something in it."""

from bisect import bisect_right
from operator import attrgetter
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from components.units import Point
from game.editor.tiled.properties import merged
from game.editor.tiled.reading import TiledFiles
from game.editor.tiled.schema import ObjectTemplate, TiledObject, Tileset, TilesetTile
from game.editor.tiled.tile_data import TILE_BITS
from game.editor.tiled.words import LONGEST_READ

_FIRST_ID = attrgetter("firstgid")
_BUILT_INTO_TILED = ":/"


class UsedTile(NamedTuple):
    tileset: Tileset
    own: TilesetTile

    @property
    def picture(self) -> str:
        """Only a tile in a collection of images has one."""
        return PureWindowsPath(self.own.image[-LONGEST_READ:]).stem if self.own.image else ""

    @property
    def title(self) -> str:
        """As `--tile` takes it."""
        return f"{self.tileset.name[:LONGEST_READ]}:{self.own.id}".removeprefix(":")

    @property
    def size(self) -> Point:
        return self.own.width or self.tileset.tilewidth, self.own.height or self.tileset.tileheight

    @property
    def has_collision_shape(self) -> bool:
        return bool(self.own.objectgroup and self.own.objectgroup.objects)


class TileFinder:
    def __init__(self, files: TiledFiles, path: Path, tilesets: list[Tileset]) -> None:
        """`path` is that of the file which lists the tilesets."""
        self._files = files
        self._path = path
        self._listed = sorted(tilesets, key=_FIRST_ID)
        self._tiles: dict[int, dict[int, TilesetTile]] = {}  # by the tileset's identity, since many may name one file
        self._templates: dict[str, tuple[TiledObject, UsedTile | None]] = {}

    def tile(self, gid: int) -> UsedTile:
        gid &= TILE_BITS
        after = bisect_right(self._listed, gid, key=_FIRST_ID)
        if not after:
            return UsedTile(Tileset(), TilesetTile(id=gid - 1))
        tileset = self._listed[after - 1]
        number = gid - tileset.firstgid
        if tileset.source and not tileset.source.startswith(_BUILT_INTO_TILED):
            tileset, _ = self._files.linked(Tileset, tileset.source, self._path)
        if id(tileset) not in self._tiles:
            self._tiles[id(tileset)] = {tile.id: tile for tile in tileset.tiles}
        return UsedTile(tileset, self._tiles[id(tileset)].get(number) or TilesetTile(id=number))

    def completed(self, shape: TiledObject) -> tuple[TiledObject, UsedTile | None]:
        """With what it takes from its template, and its tile if it is one."""
        tile = self.tile(shape.gid) if shape.gid else None
        if not shape.template:
            return shape, tile
        template, template_tile = self._template(shape.template)
        own = {field: getattr(shape, field) for field in shape.model_fields_set}
        own["properties"] = merged([shape, template])
        return template.model_copy(update=own), tile or template_tile

    def _template(self, source: str) -> tuple[TiledObject, UsedTile | None]:
        if source not in self._templates:
            template, path = self._files.linked(ObjectTemplate, source, self._path)
            finder = TileFinder(self._files, path, [template.tileset] if template.tileset else [])
            tile = finder.tile(template.object.gid) if template.object.gid else None
            self._templates[source] = template.object, tile
        return self._templates[source]
