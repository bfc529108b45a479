"""Reads a map's symbols into tiles and spots."""

import numpy as np

from components.errors import UserError
from components.layout import AIR, DEADLY, PLATFORM, SOLID, UNHOOKABLE, Layout, PickupSpot, TeamSpot
from components.specs.map import DEFAULT_LEGEND, MAX_MAP_ITEMS, MAX_MAP_SIDE, MAX_MAP_TILES, MapSpec
from components.units import Team

GROUND = {"air": AIR, "solid": SOLID, "unhookable": UNHOOKABLE, "platform": PLATFORM, "deadly": DEADLY}
SPAWNS: dict[str, Team] = {"spawn": "", "red_spawn": "red", "blue_spawn": "blue"}
FLAGS: dict[str, Team] = {"red_flag": "red", "blue_flag": "blue"}


def map_rows(tiles: str) -> list[str]:
    """The rows, top first. Spaces at the ends of rows and blank rows round the map are not part of it."""
    return "\n".join(row.rstrip() for row in tiles.splitlines()).strip("\n").split("\n")


def read_layout(spec: MapSpec) -> Layout:
    """Any meaning that is not ground, a spawn or a flag is taken as the name of a pickup."""
    rows = map_rows(spec.tiles)
    width, height = max(map(len, rows)), len(rows)
    if max(width, height) > MAX_MAP_SIDE or width * height > MAX_MAP_TILES:
        raise UserError(
            f"the map is {width}x{height}; the limit is {MAX_MAP_SIDE} tiles a side and {MAX_MAP_TILES:,} in all"
        )
    legend = DEFAULT_LEGEND | spec.legend
    tiles = np.zeros((height, width), np.uint8)
    spawns, flags, pickups = [], [], []
    for y, row in enumerate(reversed(rows)):
        for x, symbol in enumerate(row):
            meaning = legend.get(symbol)
            if meaning is None:
                raise UserError(f"row {height - y} of the map has the unknown symbol {symbol!r}; add it to `legend`")
            if meaning in GROUND:
                tiles[y, x] = GROUND[meaning]
            elif meaning in SPAWNS:
                spawns.append(TeamSpot(x + 0.5, y + 0.5, SPAWNS[meaning]))
            elif meaning in FLAGS:
                flags.append(TeamSpot(x + 0.5, y + 0.5, FLAGS[meaning]))
            else:
                pickups.append(PickupSpot(x + 0.5, y + 0.5, meaning))
    if len(spawns) + len(flags) + len(pickups) > MAX_MAP_ITEMS:
        raise UserError(f"the map has over {MAX_MAP_ITEMS} spawns, flags and pickups; remove some")
    return Layout(tiles, tuple(spawns), tuple(flags), tuple(pickups))
