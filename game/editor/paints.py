"""All that can be put on a map, sorted into groups."""

from collections.abc import Mapping
from typing import NamedTuple

from components.config import Rules
from components.specs.decoration import DECORATION, DecorationSpec
from components.specs.tile import TileSpec
from components.thing_spec import ThingSpec
from game.content import Content
from systems.layout import FLAGS, SPAWNS

BASIC_PAINTS = {
    "solid": "Solid ground",
    "unhookable": "Unhookable ground",
    "platform": "One-way platform",
    "deadly": "Deadly ground",
    "air": "Air",
    **{meaning: meaning.replace("_", " ").capitalize() for meaning in (*SPAWNS, *FLAGS)},
}
_DECORATION_GROUPS = {"floor": "On the floor", "ceiling": "From the ceiling", "air": "In the air"}
_ITEM_GROUPS = _WEAPONS, _SUPPLIES, _POWER_UPS, _THINGS = "Weapons", "Supplies", "Power-ups", "Things"


class PaintGroup(NamedTuple):
    title: str
    names: dict[str, str]  # by meaning


def tile_kinds_on_offer(content: Content) -> dict[str, TileSpec]:
    """In a user's map, the name of an item means that item."""
    items = {name for kind in ("pickups", "weapons", "things") for name in content.library.sources(kind)}
    return {name: spec for name, spec in content.all("tiles").items() if name not in items}


def tile_groups(tile_kinds: Mapping[str, TileSpec]) -> list[PaintGroup]:
    special = {meaning: kind.name or meaning for meaning, kind in tile_kinds.items() if meaning not in BASIC_PAINTS}
    return _filled([PaintGroup("Ground, spawns and flags", BASIC_PAINTS), PaintGroup("Special tiles", special)])


def item_groups(rules: Rules) -> list[PaintGroup]:
    groups = {title: PaintGroup(title, {}) for title in _ITEM_GROUPS}
    for meaning, kind in rules.thing_kinds().items():
        if meaning not in BASIC_PAINTS:
            groups[_group_of(kind)].names[meaning] = kind.name or meaning
    return _filled(list(groups.values()))


def decoration_groups(decorations: Mapping[str, DecorationSpec]) -> list[PaintGroup]:
    groups = {place: PaintGroup(title, {}) for place, title in _DECORATION_GROUPS.items()}
    for name, decoration in decorations.items():
        groups[decoration.place].names[DECORATION + name] = decoration.name
    return _filled(list(groups.values()))


def _group_of(kind: ThingSpec) -> str:
    gift = kind.components.gives
    if not gift:
        return _THINGS
    if gift.weapon:
        return _WEAPONS
    return _POWER_UPS if gift.effect else _SUPPLIES


def _filled(groups: list[PaintGroup]) -> list[PaintGroup]:
    return [group for group in groups if group.names]
