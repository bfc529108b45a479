"""Opens a Tiled map, and refuses one that is of the wrong kind or too large."""

import base64
import json
import zlib
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree import ElementTree

import pytiled_parser

from components.errors import UserError
from game.common.reading import MEBIBYTE, read_limited
from game.common.text import LONGEST_FAULT, printable

MAX_FILE_BYTES = 16 * MEBIBYTE
MAX_LAYER_TILES = 3_000_000  # in all layers together
_BYTES_A_TILE = 4
_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32


class _PackedTiles(NamedTuple):
    """A compressed layer, or a chunk of one."""

    compression: str
    data: Any


class _FileOutline(NamedTuple):
    kind: str | None  # what the file says that it is
    packed: list[_PackedTiles]


def read_tiled(path: Path) -> Any:
    try:
        _check_before_parsing(path)
        with redirect_stdout(StringIO()):  # the parser prints as it reads templates
            tiled = pytiled_parser.parse_map(path, "utf-8-sig")
    except UserError:
        raise
    except OSError as error:
        lacking = Path(error.filename or path)
        whose = "" if lacking == path else f" needs {lacking}, which"
        raise UserError(printable(f"{path}:{whose} cannot be read: {error.strerror}")) from None
    except Exception as error:  # the parser checks nothing, so a damaged file can raise anything
        text = f"{path}: cannot be read as a Tiled map (.tmx, .tmj or .json): {_reason_for(error)}"
        raise UserError(printable(text)) from None
    if tiled.orientation != "orthogonal":
        raise UserError(printable(f"{path}: this map is {tiled.orientation}; only orthogonal maps can be imported"))
    return tiled


def _reason_for(error: BaseException) -> str:
    if isinstance(error, pytiled_parser.UnknownFormat) and error.__context__:
        error = error.__context__
    return f"it lacks {error}" if isinstance(error, KeyError) else str(error)[:LONGEST_FAULT]


def _check_before_parsing(path: Path) -> None:
    """The parser unpacks layers with no limit, so their size is found out first."""
    text = read_limited(path, MAX_FILE_BYTES).decode("utf-8-sig")
    outline = _xml_outline(text) if text.startswith("<") else _json_outline(text)
    if outline.kind == "tileset":
        raise UserError(f"{path}: this is a tileset; give a map that uses it")
    room = MAX_LAYER_TILES * _BYTES_A_TILE
    for packed in outline.packed:
        if packed.compression not in ("zlib", "gzip"):
            raise UserError(f"{path}: in Tiled's map properties, set the tile layer format to CSV or zlib")
        unpacked = zlib.decompressobj(_ZLIB_OR_GZIP).decompress(base64.b64decode(packed.data), room + 1)
        room -= len(unpacked)
        if room < 0:
            raise UserError(f"{path}: its layers hold over {MAX_LAYER_TILES:,} tiles in all; remove some")


def _xml_outline(text: str) -> _FileOutline:
    root = ElementTree.fromstring(text)
    packed = []
    for layer in root.iter("data"):
        compression = layer.get("compression")
        if compression:
            parts = layer.findall("chunk") or [layer]
            packed += [_PackedTiles(compression, part.text) for part in parts]
    return _FileOutline(root.tag, packed)


def _json_outline(text: str) -> _FileOutline:
    packed: list[_PackedTiles] = []

    def collect(entry: dict[str, Any]) -> dict[str, Any]:
        if entry.get("compression"):
            parts = entry.get("chunks", [entry])
            packed.extend(_PackedTiles(entry["compression"], part["data"]) for part in parts)
        return entry

    root = json.loads(text, object_hook=collect)
    return _FileOutline(root.get("type"), packed)
