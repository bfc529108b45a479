"""What the custom properties that other games use say of a layer, a tile or an object."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import islice

from game.editor.tiled.schema import Labelled, TiledLayer
from game.editor.tiled.words import LONGEST_READ, hint_in, is_listed, words_in

_YES = ("true", "yes", "1", "")  # some games ask only whether a property is there
_NO = ("false", "no", "0", "none")
_CLASS_KEYS = ("type", "kind", "collision", "collision_type", "collisiontype", "tiletype", "tile_type", "surface")
_COLLIDES_KEYS = ("collide", "collides", "collision", "collidable", "collideable", "collider", "solid")
_WALL_KEYS = ("block", "blocks", "blocked", "blocking", "impassable", "wall", "ground", "obstacle")
_BODY_KEYS = ("bodytype", "body_type", "body")
_PARALLAX_KEYS = ("parallax", "parallaxx", "parallax_x", "scrollfactor", "scroll_factor", "ratio")
_TILE_HINTS = ("deadly", "unhookable", "platform", "jump_pad", "water", "ice")
_MOST_PROPERTIES = 50


def merged(labels: Iterable[Labelled]) -> dict[str, str]:
    """In lower case. The first to have a property decides it."""
    properties: dict[str, str] = {}
    for label in labels:
        for key, value in islice(label.properties.items(), _MOST_PROPERTIES):
            properties.setdefault(key, value[:LONGEST_READ].lower())
    return properties


def classes_in(properties: dict[str, str]) -> list[str]:
    """Before tiles had a class, a property did that job."""
    values = (properties.get(key, "") for key in _CLASS_KEYS)
    return [value for value in values if value not in _YES + _NO]


def switched_on(properties: dict[str, str]) -> str | None:
    """The kind of tile that a switch such as `oneWay` or `is_deadly` makes it."""
    for key, value in properties.items():
        word = _bare(key)
        if value in _YES and word == "platform":
            return word
        if value in _YES and is_listed(word) and hint_in(word) in _TILE_HINTS:
            return hint_in(word)
    return None


def collides(properties: dict[str, str]) -> bool | None:
    """None if they do not say."""
    for key, value in properties.items():
        if _bare(key) == "sensor" and value in _YES:
            return False
    for key, value in properties.items():
        if key in _BODY_KEYS and value in ("static", "dynamic"):
            return value == "static"
        if _bare(key) in _COLLIDES_KEYS + _WALL_KEYS and value in _YES:
            return True
        if _bare(key) in _COLLIDES_KEYS and value in _NO:
            return False
    return None


def has_parallax(layer: TiledLayer) -> bool:
    factors = [_number(layer.properties.get(key, "")) for key in _PARALLAX_KEYS]
    return any(factor not in (None, 1) for factor in (layer.parallaxx, layer.parallaxy, *factors))


def spawns_something_else(properties: dict[str, str]) -> bool:
    """As `enemyType: bat` or `nodeType: potion` says of a spawn."""
    kinds = [value for key, value in properties.items() if key.endswith("type") and key not in _CLASS_KEYS]
    if kinds and not any(hint_in(kind) == "spawn" for kind in kinds):
        return True
    return any("enem" in key + value and value not in _NO for key, value in properties.items())


def direction(names: Iterable[str], properties: dict[str, str]) -> str | None:
    """`left` or `right`."""
    words = {word for text in (*names, *properties.values()) for word in words_in(text)}
    for side in ("left", "right"):
        if side in words:
            return side
    speed = _number(properties.get("speed", ""))
    if not speed:
        return None
    return "left" if speed < 0 else "right"


def _bare(key: str) -> str:
    """Run together, so that only the whole of it can match a word."""
    return "".join(filter(str.isalnum, key[:LONGEST_READ])).removeprefix("is")


def _number(text: str) -> float | None:
    with suppress(ValueError):
        return float(text)
    return None
