"""Maps: rows of symbols, and what each symbol means."""

from components.specs.base import Named, quantity, setting
from components.specs.movement import TuningSpec
from components.specs.tile import TileSpec
from components.specs.zone_marks import MAX_MARKED_ZONES, ZoneMarks, ZoneName

MAX_MAP_SIDE = 600
MAX_MAP_TILES = 150_000
MAX_MAP_ITEMS = 1000
MAX_MAP_DECORATIONS = 2000
MAX_TILE_KINDS = 200  # a tile's code is one byte
MAX_GATE_TILES = 50  # at each end of a teleporter
MAX_MAP_LEDGES = 5000  # bots try every move from each, which takes some milliseconds
MAP_OVERRIDES = ("weapons", "health")  # keys that take the place of a mode's

# A meaning that no file has: a pickup that the mode removed, or a zone's mark. Unlike air, water closes over it.
VACANT = "(vacant)"

DEFAULT_LEGEND = {
    ".": "air",
    " ": "air",
    "#": "solid",
    "X": "unhookable",
    "=": "platform",
    "^": "deadly",
    "S": "spawn",
    "r": "red_spawn",
    "b": "blue_spawn",
    "R": "red_flag",
    "B": "blue_flag",
    "+": "health",
    "a": "armour",
    "s": "scatter",
    "g": "grenade",
    "l": "laser",
}


class MapSpec(Named):
    """A map. Its sides and top are unhookable walls, and falling out of the bottom kills."""

    tiles: str = setting(..., "The rows, top first, under `tiles: |`. Short rows are padded with air.")
    legend: dict[str, str] = setting({}, "Symbols added or redefined: a kind of ground, a spawn, a flag or a pickup.")
    tile_kinds: dict[str, TileSpec] = setting(
        {}, "Changes to kinds of tile, or new kinds, for this map alone.", max_length=MAX_TILE_KINDS
    )
    zones: dict[ZoneName, ZoneMarks] = setting(
        {},
        "Where a mode's zones are, by name: boxes in order, each a symbol to draw it round or its figures.",
        max_length=MAX_MARKED_ZONES,
    )
    course: int | None = quantity(
        None, 1, 9, "level", "How hard it is, for a map that is made for racing. Menus then offer it for no fight."
    )
    theme: str | None = setting(None, "The look, by its name in themes/.", max_length=60)
    health: int | None = quantity(None, 1, 1000, "points", "Full health here, in place of the mode's.")
    weapons: tuple[str, ...] | None = setting(None, "Weapons held at a spawn, in place of the mode's.", max_length=20)
    tuning: TuningSpec = setting(TuningSpec.model_construct(), "Movement figures that differ on this map.")
