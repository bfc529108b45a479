"""Puts Tiled's XML in the shape of its JSON, so that one schema reads both."""

from typing import Any
from xml.etree import ElementTree

from game.editor.tiled.limits import ImportAllowance

_LISTS = {
    "layer": "layers",
    "objectgroup": "layers",
    "imagelayer": "layers",
    "group": "layers",
    "tileset": "tilesets",
    "tile": "tiles",
    "object": "objects",
}
_HOLD_TILE_DATA = ("data", "chunk")
_HAVE_ONE_OF_EACH = ("template", "tile")


def from_xml(text: str, entries: ImportAllowance) -> dict[str, Any]:
    if "<!ENTITY" in text:  # a few of them can swell to gigabytes
        raise ValueError("it declares XML entities, which Tiled never does")
    root = ElementTree.fromstring(text)
    entries.spend(_entry_count(root))
    return _entry(root) | {"type": root.tag}


def _entry_count(element: ElementTree.Element) -> int:
    """A layer's tiles may each be an element, and are not counted."""
    is_data = element.tag in _HOLD_TILE_DATA
    children = (child for child in element if not (is_data and child.tag == "tile"))
    return 1 + element.get("points", "").count(",") + sum(map(_entry_count, children))


def _entry(element: ElementTree.Element) -> dict[str, Any]:
    entry: dict[str, Any] = dict(element.attrib)
    lists: dict[str, list[Any]] = {}
    if element.tag == "data" and (chunks := element.findall("chunk")):
        return entry | {"chunks": list(map(_entry, chunks))}
    if element.tag in _HOLD_TILE_DATA:
        return entry | {"data": _tile_data(element)}
    for child in element:
        if child.tag not in _LISTS:
            entry |= _keys_from(child)
        elif element.tag in _HAVE_ONE_OF_EACH:
            entry[child.tag] = _entry(child)
        else:
            lists.setdefault(_LISTS[child.tag], []).append(_entry(child))
    return entry | lists


def _tile_data(element: ElementTree.Element) -> str | list[str]:
    return [tile.get("gid", "0") for tile in element.findall("tile")] or element.text or ""


def _keys_from(child: ElementTree.Element) -> dict[str, Any]:
    """What it adds to its parent. The format asks that unknown elements be ignored."""
    match child.tag:
        case "data":
            return _entry(child)
        case "properties":
            plain = [entry for entry in child if entry.get("type") not in ("class", "list")]
            return {"properties": {entry.get("name", ""): entry.get("value", entry.text or "") for entry in plain}}
        case "image":
            sizes = {f"image{side}": child.get(side, 0) for side in ("width", "height")}
            return {"image": child.get("source", "")} | sizes
        case "polygon" | "polyline":
            pairs = (point.partition(",") for point in child.get("points", "").split())
            return {child.tag: [{"x": x, "y": y} for x, _, y in pairs]}
        case "tileoffset":
            return {child.tag: child.attrib}
        case "ellipse" | "text":
            return {child.tag: True}
    return {}
