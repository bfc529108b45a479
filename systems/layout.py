"""Reads a map's symbols into tiles and spots."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from components.errors import UserError
from components.layout import AIR, DEADLY, PLATFORM, SOLID, UNHOOKABLE, Layout, TeamSpot, ThingSpot, Tiles
from components.specs.map import DEFAULT_LEGEND, MAX_MAP_ITEMS, MAX_MAP_SIDE, MAX_MAP_TILES, MapSpec
from components.units import Team

GROUND = {"air": AIR, "solid": SOLID, "unhookable": UNHOOKABLE, "platform": PLATFORM, "deadly": DEADLY}
SPAWNS: dict[str, Team] = {"spawn": "", "red_spawn": "red", "blue_spawn": "blue"}
FLAGS: dict[str, Team] = {"red_flag": "red", "blue_flag": "blue"}
_ITEM = 255

Symbols = NDArray[np.str_]


def map_rows(tiles: str) -> list[str]:
    """The rows, top first. Spaces at the ends of rows and blank rows round the map are not part of it."""
    return "\n".join(row.rstrip() for row in tiles.splitlines()).strip("\n").split("\n")


def read_layout(spec: MapSpec) -> Layout:
    return layout_of(symbol_grid(spec.tiles), DEFAULT_LEGEND | spec.legend)


def check_size(width: int, height: int) -> None:
    if max(width, height) > MAX_MAP_SIDE or width * height > MAX_MAP_TILES:
        raise UserError(
            f"the map is {width}x{height}; the limit is {MAX_MAP_SIDE} tiles a side and {MAX_MAP_TILES:,} in all"
        )


def symbol_grid(tiles: str) -> Symbols:
    """Indexed [y, x] with row 0 at the bottom. Short rows are padded with the empty string."""
    rows = map_rows(tiles)
    width = max(map(len, rows))
    check_size(width, len(rows))
    return np.array(rows[::-1], f"U{width}").view("U1").reshape(len(rows), -1)[:, :width]


def standing_places(tiles: Tiles) -> NDArray[np.bool_]:
    """The free tiles with something to stand on beneath them."""
    standing = np.zeros(tiles.shape, np.bool_)
    standing[1:] = (tiles[1:] < DEADLY) & ((tiles[:-1] >= SOLID) | (tiles[:-1] == PLATFORM))
    return standing


def layout_of(grid: Symbols, legend: Mapping[str, str], unknown: str | None = None) -> Layout:
    """Any meaning that is not ground, a spawn or a flag is taken as the name of a pickup."""
    codes = grid.view(np.uint32)
    kinds = np.full(int(codes.max(initial=0)) + 1, _ITEM if unknown is None else GROUND[unknown], np.uint8)
    kinds[0] = AIR
    for symbol, meaning in legend.items():
        if len(symbol) == 1 and ord(symbol) < len(kinds):
            kinds[ord(symbol)] = GROUND.get(meaning, _ITEM)
    tiles = kinds.take(codes)
    items = np.flatnonzero(tiles == _ITEM)
    tiles.flat[items] = AIR
    spawns = []
    flags = []
    pickups = []
    for index in items[: MAX_MAP_ITEMS + 1].tolist():
        y, x = divmod(index, grid.shape[1])
        if (symbol := grid.item(index)) not in legend:
            raise UserError(f"row {len(grid) - y} of the map has the unknown symbol {symbol!r}; add it to `legend`")
        if (meaning := legend[symbol]) in SPAWNS:
            spawns.append(TeamSpot(x + 0.5, y + 0.5, SPAWNS[meaning]))
        elif meaning in FLAGS:
            flags.append(TeamSpot(x + 0.5, y + 0.5, FLAGS[meaning]))
        else:
            pickups.append(ThingSpot(x + 0.5, y + 0.5, meaning))
    if len(items) > MAX_MAP_ITEMS:
        raise UserError(f"the map has over {MAX_MAP_ITEMS} spawns, flags and pickups; remove some")
    return Layout(tiles, tuple(spawns), tuple(flags), tuple(pickups))
