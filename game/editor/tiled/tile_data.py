"""Decodes the tiles of a layer."""

import base64
import zlib
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from components.errors import UserError
from game.content.problems import quoted
from game.editor.shapes import cells_of
from game.editor.tiled.limits import ImportAllowance
from game.editor.tiled.objects import Cells
from game.editor.tiled.reading import damaged
from game.editor.tiled.schema import TileBlock, TiledChunk, TiledLayer

TILE_BITS = 0x0FFFFFFF  # the others say how the tile is flipped
_BYTES_A_TILE = 4
_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32

TileIds = NDArray[np.int64]


def drawn_tiles(layer: TiledLayer, map_width: int, packed: ImportAllowance) -> tuple[Cells, TileIds]:
    """Each cell that has a tile, and the id of that tile."""
    if layer.compression not in ("", "zlib", "gzip"):
        cure = "in Tiled's map properties, set the tile layer format to CSV or zlib"
        raise UserError(f"its tiles are packed with {quoted(layer.compression)}; {cure}")
    all_cells = [np.empty((0, 2), np.int64)]
    all_ids = [np.empty(0, np.int64)]
    blocks: Sequence[TileBlock] = layer.chunks or [layer]
    for block in blocks:
        try:
            grid = _grid(layer, block, block.width or map_width, packed)
        except (ValueError, OverflowError, zlib.error) as error:
            raise damaged(f"the tiles of the layer {quoted(layer.name)}: {str(error)[:100]}") from None
        corner = (block.x, block.y) if isinstance(block, TiledChunk) else (0, 0)
        all_cells.append(cells_of(grid != 0) + corner)
        all_ids.append(grid[grid != 0])
    return np.concatenate(all_cells), np.concatenate(all_ids)


def _grid(layer: TiledLayer, block: TileBlock, width: int, packed: ImportAllowance) -> TileIds:
    ids = _ids(layer, block.data or [], packed) & TILE_BITS
    if not len(ids):
        return ids.reshape(0, 0)
    height = block.height or len(ids) // max(width, 1)
    if len(ids) != width * height:
        raise ValueError(f"there are {len(ids):,}, and it is {width}x{height}")
    return ids.reshape(height, width)


def _ids(layer: TiledLayer, data: str | list[int], packed: ImportAllowance) -> TileIds:
    if isinstance(data, list):
        return np.array(data, np.int64)
    if layer.encoding != "base64":
        return np.array(data.replace(",", " ").split(), np.int64)
    raw = _unpacked(data, packed) if layer.compression else base64.b64decode(data)
    return np.frombuffer(raw, "<u4").astype(np.int64)


def _unpacked(data: str, packed: ImportAllowance) -> bytes:
    most = (packed.left + 1) * _BYTES_A_TILE
    raw = zlib.decompressobj(_ZLIB_OR_GZIP).decompress(base64.b64decode(data), most)
    packed.spend(len(raw) // _BYTES_A_TILE)
    return raw
