"""Seeded maps that no one designed, built round the kinds of tile that the game ships.

Every item can be had with no hook or dash. Grids are indexed [y, x] with row 0 at the bottom.
"""

import random
from collections.abc import Callable
from itertools import pairwise

import numpy as np

from components.specs.map import MapSpec
from tests.rigs.arena import TILE_LEGEND, TILES
from tests.rigs.generated_maps import Grid

HIGHEST_STEP = 4
LEGEND = TILE_LEGEND | {"3": "teleporter", "4": "teleporter"}


def _hills(chance: random.Random, width: int, low: int, high: int) -> list[int]:
    """The height of the ground in each column, in level stretches."""
    heights: list[int] = []
    height = chance.randint(low, high)
    while len(heights) < width:
        heights += [height] * chance.randint(3, 10)
        height = min(max(height + chance.randint(-HIGHEST_STEP, HIGHEST_STEP), low), high)
    return heights[:width]


def _land(heights: list[int], rows: int, rock: str) -> Grid:
    return np.where(np.arange(rows)[:, None] < np.array(heights), rock, ".")


def _put(grid: Grid, symbols: str, places: list[tuple[int, int]], chance: random.Random) -> None:
    """Each at one of these rows and columns that is still free."""
    free = [place for place in places if grid[place] in ".~"]
    for symbol, place in zip(symbols, chance.sample(free, len(symbols)), strict=True):
        grid[place] = symbol


def _on(heights: list[int], columns: range | list[int]) -> list[tuple[int, int]]:
    return [(heights[column], column) for column in columns]


def pad_cliffs(chance: random.Random) -> Grid:
    """One to three cliffs, too high for jumps and a dash, each with a pad near it: on the floor, in it or aloft."""
    heights = _hills(chance, chance.randint(20, 35), 2, 5)
    bottom = range(len(heights))
    pads = []
    for _ in range(chance.randint(1, 3)):
        foot = max(heights)
        heights += [foot] * chance.randint(9, 12)
        pads.append((foot + chance.choice((-1, 0, 0, 0, 2)), len(heights) - chance.randint(2, 9)))
        heights += [foot + chance.randint(20, 22)] * chance.randint(10, 14)
    grid = _land(heights, max(heights) + 14, "X")
    for row, column in pads:
        grid[row, column : column + chance.randint(1, 2)] = "J"
    _put(grid, "SSS", _on(heights, bottom), chance)
    _put(grid, "++", _on(heights, range(len(heights) - 10, len(heights))), chance)
    return grid


def pad_chasms(chance: random.Random) -> Grid:
    """A chasm far too wide to leap, with nothing in it but pads."""
    bank = 10
    width = chance.randint(90, 130)
    grid = np.full((50, width), ".")
    grid[:10, :bank] = "X"
    grid[:10, -bank:] = "X"
    column = bank + chance.randint(4, 10)
    while column < width - bank - 3:
        grid[chance.randint(4, 12), column : column + chance.randint(1, 3)] = "J"
        column += chance.randint(8, 15)
    _put(grid, "SS", [(10, column) for column in range(bank)], chance)
    _put(grid, "++", [(10, column) for column in range(width - bank, width)], chance)
    return grid


def sealed_rooms(chance: random.Random) -> Grid:
    """Rooms with no doors, chained by teleporters in no order. Some gates are tall, and some hang in the air."""
    count = chance.randint(2, 5)
    side = chance.randint(22, 34)
    heights = _hills(chance, count * side, 2, 9)
    grid = _land(heights, 24, chance.choice("#X"))
    grid[:, side - 1 :: side] = "#"
    rooms = [range(room * side, (room + 1) * side - 1) for room in chance.sample(range(count), count)]
    taken: set[int] = set()
    for symbol, pair in zip("1234", pairwise(rooms), strict=False):
        tall = chance.choice((1, 1, 3))
        for room in pair:
            column = chance.choice([column for column in room if column not in taken])
            taken.update(range(column - 2, column + 3))
            row = heights[column] + chance.choice((0, 0, 0, 2, 4))
            grid[row : row + tall, column] = symbol
    _put(grid, "SSS", _on(heights, [column for column in rooms[0] if column not in taken]), chance)
    _put(grid, "++", _on(heights, [column for column in rooms[-1] if column not in taken]), chance)
    return grid


def _ledges_over_nothing(chance: random.Random, floors: str) -> Grid:
    """Hills with gaps between, each stretch paved with one of these. Half of the maps have a roof to hook."""
    heights = _hills(chance, chance.randint(70, 110), 3, 14)
    grid = _land(heights, 26, "X")
    column = 0
    paved = []
    while column < len(heights):
        stretch = range(column, min(column + chance.randint(4, 18), len(heights)))
        floor = chance.choice(floors)
        for x in stretch:
            grid[heights[x] - 1, x] = floor
        paved += stretch
        column = stretch.stop + chance.choice((0, 2, 4, 6))
        grid[:, stretch.stop : column] = "."
    if chance.random() < 0.5:
        grid[-1] = "#"
    _put(grid, "SSS++++", _on(heights, paved), chance)
    return grid


def rinks(chance: random.Random) -> Grid:
    return _ledges_over_nothing(chance, "IIIIX")


def belts(chance: random.Random) -> Grid:
    return _ledges_over_nothing(chance, "<><>X")


def lakes(chance: random.Random) -> Grid:
    """A deep lake between two banks, with items on its bed, and walls that can only be passed by diving."""
    bank = 8
    level = chance.randint(14, 24)
    bed = _hills(chance, chance.randint(40, 70), 1, level - 9)
    heights = [level + chance.randint(0, 3)] * bank + bed + [level + chance.randint(0, 3)] * bank
    grid = _land(heights, level + 16, chance.choice("#X"))
    grid[:level][grid[:level] == "."] = "~"
    for column in chance.sample(range(bank + 3, bank + len(bed) - 3, 7), chance.randint(1, 3)):
        grid[max(heights[column - 2 : column + 4]) + chance.randint(2, 4) :, column : column + 2] = "X"
    banks = [*range(bank), *range(len(heights) - bank, len(heights))]
    _put(grid, "SSS++", _on(heights, banks), chance)
    _put(grid, "+++", _on(heights, range(bank, bank + len(bed))), chance)
    return grid


TILE_MAPS: dict[str, Callable[[random.Random], Grid]] = {
    "pad_cliffs": pad_cliffs,
    "pad_chasms": pad_chasms,
    "sealed_rooms": sealed_rooms,
    "rinks": rinks,
    "belts": belts,
    "lakes": lakes,
}


def generated_tile_map(kind: str, seed: int) -> MapSpec:
    name = f"{kind} {seed}"
    grid = TILE_MAPS[kind](random.Random(name))
    rows = "\n".join("".join(row) for row in grid[::-1])
    return MapSpec(name=name, tiles=rows, legend=LEGEND, tile_kinds=TILES)
