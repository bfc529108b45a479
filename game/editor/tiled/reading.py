"""Opens a Tiled map and the files that it names, and says what is wrong with one that cannot be used."""

import json
import re
from pathlib import Path
from typing import Any, TypeVar
from xml.etree.ElementTree import ParseError

from pydantic import ValidationError

from components.errors import UserError
from game.common.reading import over_the_limit, read_start
from game.common.text import LONGEST_FAULT, first_fault
from game.editor.tiled.limits import MAX_ENTRIES, MAX_FILE_BYTES, ImportAllowance
from game.editor.tiled.schema import TiledMap, TiledPart
from game.editor.tiled.xml_form import from_xml

Part = TypeVar("Part", bound=TiledPart)

_ON_ANOTHER_COMPUTER = re.compile(r"//|/\?\?/|\w+://")  # Windows would sign in to whatever host a map named


def damaged(cause: str) -> UserError:
    return UserError(f"the map is damaged ({cause}); save it again in Tiled")


def validated(model: type[Part], entry: Any, where: str = "") -> Part:
    try:
        return model.model_validate(entry)
    except ValidationError as error:
        first = error.errors()[0]
        fault = f"it lacks `{first['loc'][-1]}`" if first["type"] == "missing" else first_fault(error)
        raise damaged(f"{where}: {fault}" if where else fault) from None


class TiledFiles:
    """Each is read once, and together they keep to the limit."""

    def __init__(self) -> None:
        self._bytes_left = MAX_FILE_BYTES
        self._entries = ImportAllowance(MAX_ENTRIES, "entries")
        self._linked: dict[tuple[type, Path], Any] = {}

    def map(self, path: Path) -> TiledMap:
        entry = self._entry(path, "a Tiled map (.tmx, .tmj or .json)")
        kind = entry.get("type")
        if kind in ("tileset", "template", "world"):
            raise UserError(f"this is a {kind}; give a map that {'is in' if kind == 'world' else 'uses'} it")
        tiled = validated(TiledMap, entry)
        if tiled.orientation != "orthogonal":
            raise UserError(f"this map is {tiled.orientation[:LONGEST_FAULT]}; only orthogonal maps can be imported")
        return tiled

    def linked(self, model: type[Part], source: str, named_in: Path) -> tuple[Part, Path]:
        """A tileset or a template, and where it is."""
        source = source.replace("\\", "/")
        if _ON_ANOTHER_COMPUTER.match(source):
            raise UserError(f"needs {source[:LONGEST_FAULT]}, which is on another computer; put it beside the map")
        path = named_in.parent / source
        if (model, path) not in self._linked:
            self._linked[model, path] = validated(model, self._linked_entry(path), path.name)
        return self._linked[model, path], path

    def _linked_entry(self, path: Path) -> dict[str, Any]:
        needs = f"needs {str(path)[-LONGEST_FAULT:]}"
        try:
            is_file = path.is_file()  # a pipe or a device might never end
        except OSError:
            is_file = False
        if not is_file:
            raise UserError(f"{needs}, and there is no such file; put it there, or embed it in the map")
        try:
            return self._entry(path, "a tileset or template")
        except UserError as error:
            raise UserError(f"{needs}: {error}") from None

    def _entry(self, path: Path, kind: str) -> dict[str, Any]:
        try:
            raw = read_start(path, self._bytes_left + 1)
        except OSError as error:
            raise UserError(f"cannot be read: {error.strerror}") from None
        self._bytes_left -= len(raw)
        if self._bytes_left < 0:
            raise UserError(f"{over_the_limit(MAX_FILE_BYTES)}, which is for a map with its tilesets and templates")
        try:
            return self._parsed(raw)
        except RecursionError:
            raise UserError(f"cannot be read as {kind}: it is nested too deeply") from None
        except UnicodeDecodeError:
            raise UserError(f"cannot be read as {kind}: it is not text in UTF-8") from None
        except (ValueError, ParseError) as error:
            raise UserError(f"cannot be read as {kind}: {str(error)[:LONGEST_FAULT]}") from None

    def _parsed(self, raw: bytes) -> dict[str, Any]:
        text = raw.decode("utf-8-sig").lstrip()
        if text.startswith("<"):
            return from_xml(text, self._entries)
        if not text.startswith("{"):
            raise ValueError("it starts with neither `<` nor `{`" if text else "it is empty")
        self._entries.spend(text.count("{"))
        return json.loads(text)
