"""Opens a Tiled map, and refuses one that is of the wrong kind or too large."""

import base64
import json
import zlib
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import pytiled_parser

from components.errors import UserError
from game.common.text import printable

MAX_FILE_BYTES = 16 << 20
MAX_LAYER_TILES = 3_000_000  # in all layers together
_BYTES_A_TILE = 4


def read_tiled(path: Path) -> Any:
    try:
        _vet(path)
        with redirect_stdout(StringIO()):  # the parser prints as it reads templates
            tiled = pytiled_parser.parse_map(path, "utf-8-sig")
    except UserError:
        raise
    except OSError as error:
        lacking = Path(error.filename or path)
        whose = "" if lacking == path else f" needs {lacking}, which"
        raise UserError(printable(f"{path}:{whose} cannot be read: {error.strerror}")) from None
    except Exception as error:  # the parser checks nothing, so a damaged file can raise anything
        cause = error.__context__ if isinstance(error, pytiled_parser.UnknownFormat) and error.__context__ else error
        reason = f"it lacks {cause}" if isinstance(cause, KeyError) else str(cause)[:200]
        raise UserError(printable(f"{path}: cannot be read as a Tiled map (.tmx, .tmj or .json): {reason}")) from None
    if tiled.orientation != "orthogonal":
        raise UserError(printable(f"{path}: this map is {tiled.orientation}; only orthogonal maps can be imported"))
    return tiled


def _vet(path: Path) -> None:
    """The parser unpacks layers with no limit, so their size is found out first."""
    with path.open("rb") as file:
        raw = file.read(MAX_FILE_BYTES + 1)
    if len(raw) > MAX_FILE_BYTES:
        raise UserError(f"{path}: the file is over the limit of {MAX_FILE_BYTES >> 20} MiB")
    kind, layers = _outline(raw.decode("utf-8-sig"))
    if kind == "tileset":
        raise UserError(f"{path}: this is a tileset; give a map that uses it")
    room = MAX_LAYER_TILES * _BYTES_A_TILE
    for compression, data in layers:
        if compression in ("zlib", "gzip"):
            room -= len(zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(base64.b64decode(data), room + 1))
        elif compression:
            raise UserError(f"{path}: in Tiled's map properties, set the tile layer format to CSV or zlib")
        if room < 0:
            raise UserError(f"{path}: its layers hold over {MAX_LAYER_TILES:,} tiles in all; remove some")


def _outline(text: str) -> tuple[str | None, list[tuple[Any, Any]]]:
    """What the file says it is, and the compression and data of each layer or chunk."""
    if text.startswith("<"):
        root = ElementTree.fromstring(text)
        parts = [(data, part) for data in root.iter("data") for part in data.findall("chunk") or [data]]
        return root.tag, [(data.get("compression"), part.text) for data, part in parts]
    layers: list[tuple[Any, Any]] = []

    def note(entry: dict[str, Any]) -> dict[str, Any]:
        if entry.get("compression"):
            layers.extend((entry["compression"], part["data"]) for part in entry.get("chunks", [entry]))
        return entry

    return json.loads(text, object_hook=note).get("type"), layers
