"""Reads a map's symbols into tiles and spots."""

from collections.abc import Callable, Mapping
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from components.errors import UserError
from components.layout import Layout, TeamSpot, ThingSpot
from components.specs.decoration import decoration_in
from components.specs.map import (
    DEFAULT_LEGEND,
    MAX_MAP_DECORATIONS,
    MAX_MAP_ITEMS,
    MAX_MAP_SIDE,
    MAX_MAP_TILES,
    VACANT,
    MapSpec,
)
from components.specs.tile import TileSpec
from components.submersion import flood
from components.tiles import TILE_KINDS, Mask, Terrain, TileKinds, Tiles, code_of, kinds_with
from components.units import Team
from systems.gates import gate_pairs
from systems.zone_marks import marked_zones, with_marks_vacant

GROUND = {kind.name: code for code, kind in enumerate(TILE_KINDS)}
SPAWNS: dict[str, Team] = {"spawn": "", "red_spawn": "red", "blue_spawn": "blue"}
FLAGS: dict[str, Team] = {"red_flag": "red", "blue_flag": "blue"}
_NOT_GROUND = 255  # in place of a tile's code, until the spot there has been read

Symbols = NDArray[np.str_]


def map_rows(tiles: str) -> list[str]:
    """The rows, top first. Spaces at the ends of rows and blank rows round the map are not part of it."""
    trimmed = "\n".join(row.rstrip() for row in tiles.splitlines())
    return trimmed.strip("\n").split("\n")


def read_layout(spec: MapSpec) -> Layout:
    legend = with_marks_vacant(DEFAULT_LEGEND | spec.legend, spec.zones)
    grid = symbol_grid(spec.tiles)
    layout = layout_of(grid, legend, kinds=kinds_named_in(legend, spec.tile_kinds))
    return replace(layout, zones=marked_zones(grid, spec.zones))


def kinds_named_in(legend: Mapping[str, str], specs: Mapping[str, TileSpec]) -> TileKinds:
    """The table for a map: plain ground, and those of these that its legend has."""
    meanings = set(legend.values()) - {*SPAWNS, *FLAGS}
    return kinds_with({name: spec for name, spec in specs.items() if name in meanings})


def teleporter_symbols(legend: Mapping[str, str], kinds: TileKinds) -> list[str]:
    teleporters = {kind.name for kind in kinds if kind.teleports}
    return [symbol for symbol, meaning in legend.items() if meaning in teleporters and len(symbol) == 1]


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
    bottom_first = np.array(rows[::-1], f"U{width}")
    return bottom_first.view("U1").reshape(len(rows), -1)[:, :width]


def layout_of(
    grid: Symbols, legend: Mapping[str, str], unknown: str | None = None, kinds: TileKinds = TILE_KINDS
) -> Layout:
    """Any meaning that is not a kind of tile, a spawn, a flag or a decoration is taken as the name of a thing.

    A symbol that is not in the legend is an error, unless `unknown` names the kind of tile to read it as.
    """
    tiles = _tile_codes(grid, legend, unknown, kinds)
    holes = tiles == _NOT_GROUND
    decorated = _tiles_meaning(decoration_in, grid, legend)
    vacant = _tiles_meaning(lambda meaning: meaning == VACANT, grid, legend)
    spots = np.flatnonzero(holes & ~decorated & ~vacant)
    tiles[holes] = code_of("air", kinds)
    flood(Terrain(tiles, kinds), holes)
    spawns = []
    flags = []
    things = []
    for index in spots[: MAX_MAP_ITEMS + 1].tolist():
        y, x = divmod(index, grid.shape[1])
        symbol = grid.item(index)
        if symbol not in legend:
            raise UserError(f"row {len(grid) - y} of the map has the unknown symbol {symbol!r}; add it to `legend`")
        meaning = legend[symbol]
        if meaning in SPAWNS:
            spawns.append(TeamSpot(x + 0.5, y + 0.5, SPAWNS[meaning]))
        elif meaning in FLAGS:
            flags.append(TeamSpot(x + 0.5, y + 0.5, FLAGS[meaning]))
        else:
            things.append(ThingSpot(x + 0.5, y + 0.5, meaning))
    if len(spots) > MAX_MAP_ITEMS:
        raise UserError(f"the map has over {MAX_MAP_ITEMS} spawns, flags and pickups; remove some")
    decorations = _decoration_spots(grid, legend, decorated)
    pairs = gate_pairs(grid, teleporter_symbols(legend, kinds))
    return Layout(tiles, tuple(spawns), tuple(flags), tuple(things), kinds, decorations, pairs)


def _tiles_meaning(is_wanted: Callable[[str], object], grid: Symbols, legend: Mapping[str, str]) -> Mask:
    symbols = [ord(symbol) for symbol, meaning in legend.items() if is_wanted(meaning) and len(symbol) == 1]
    return np.isin(grid.view(np.uint32), symbols)


def _decoration_spots(grid: Symbols, legend: Mapping[str, str], decorated: Mask) -> tuple[ThingSpot, ...]:
    """Those past the limit are left out. `check` refuses such a map, and the editor can still show it."""
    places = np.argwhere(decorated)[:MAX_MAP_DECORATIONS].tolist()
    return tuple(ThingSpot(x + 0.5, y + 0.5, decoration_in(legend[grid.item(y, x)])) for y, x in places)


def _tile_codes(grid: Symbols, legend: Mapping[str, str], unknown: str | None, kinds: TileKinds) -> Tiles:
    codes = {kind.name: code for code, kind in enumerate(kinds)}
    characters = grid.view(np.uint32)
    unknown_code = _NOT_GROUND if unknown is None else codes[unknown]
    by_character = np.full(int(characters.max(initial=0)) + 1, unknown_code, np.uint8)
    by_character[0] = codes["air"]  # the padding of short rows
    for symbol, meaning in legend.items():
        if len(symbol) == 1 and ord(symbol) < len(by_character):
            by_character[ord(symbol)] = codes.get(meaning, _NOT_GROUND)
    return by_character.take(characters)
