"""Seeded maps that no one designed, for testing navigation on ground it was not tuned to."""

import random
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from components.specs.map import MapSpec

Grid = NDArray[np.str_]

ON_FLOORS = "SS++++++++"
IN_THE_AIR = "aa"


def _furnish(grid: Grid, chance: random.Random) -> Grid:
    """Adds spawns and pickups."""
    above_a_floor = (grid[:-1] == ".") & np.isin(grid[1:], ("#", "X", "="))
    _scatter(grid, ON_FLOORS, above_a_floor, chance)
    _scatter(grid, IN_THE_AIR, grid == ".", chance)
    return grid


def _scatter(grid: Grid, symbols: str, allowed: NDArray[np.bool_], chance: random.Random) -> None:
    places = chance.sample(np.argwhere(allowed).tolist(), len(symbols))
    for symbol, (row, column) in zip(symbols, places, strict=True):
        grid[row, column] = symbol


def _smoothed(rock: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Each tile becomes what most of the nine round it are."""
    padded = np.pad(rock, 1, constant_values=True)
    neighbourhoods = np.lib.stride_tricks.sliding_window_view(padded, (3, 3))
    return neighbourhoods.sum(axis=(2, 3)) >= 5


def caves(chance: random.Random) -> Grid:
    """Smoothed noise, with patches of unhookable rock and of spikes."""
    noise = np.random.default_rng(chance.getrandbits(32))
    rock = noise.random((50, 80)) < 0.465
    for _ in range(5):
        rock = _smoothed(rock)
    rock[-1] = True
    patches = noise.random((5, 8)).repeat(10, axis=0).repeat(10, axis=1)
    walls = np.where(patches < 0.25, "X", "#")
    grid = np.where(rock, walls, ".")
    above_rock = ~rock[:-1] & rock[1:]
    grid[:-1][above_rock & (patches[:-1] > 0.9)] = "^"
    return _furnish(grid, chance)


def islands(chance: random.Random) -> Grid:
    """Blocks and platforms scattered over nothing."""
    grid = np.full((50, 100), ".")
    for _ in range(26):
        row = chance.randrange(6, 46)
        column = chance.randrange(94)
        symbol = chance.choice("###X=")
        height = 1 if symbol == "=" else chance.randint(1, 4)
        width = chance.randint(2, 9)
        grid[row : row + height, column : column + width] = symbol
    return _furnish(grid, chance)


def _chasm(gap: int, rise: int = 0) -> Grid:
    """Two unhookable banks, each with a spawn and a pickup. The right one is higher by `rise`."""
    bank = 8
    left_top = 26
    right_top = left_top - rise
    grid = np.full((34, gap + 2 * bank), ".")
    grid[left_top:, :bank] = "X"
    grid[right_top:, -bank:] = "X"
    grid[left_top - 1, :bank] = list(".S..+...")
    grid[right_top - 1, -bank:] = list("...+..S.")
    return grid


def hook_only(chance: random.Random) -> Grid:
    """A chasm far too wide to leap, under a row of pillars whose tips alone hold a hook."""
    grid = _chasm(gap=chance.randint(70, 90))
    _, map_width = grid.shape
    column = 14
    while column < map_width - 12:
        row = chance.randint(12, 17)
        width = chance.randint(1, 3)
        grid[:row, column : column + width] = "X"
        grid[row : row + 2, column : column + width] = "#"
        column += chance.randint(8, 12)
    return grid


def dash_only(chance: random.Random) -> Grid:
    """A gap, or a cliff, just past what two jumps can do, with nothing to hook."""
    if chance.random() < 0.5:
        return _chasm(gap=chance.randint(40, 46))
    return _chasm(gap=chance.randint(3, 8), rise=chance.randint(12, 15))


KINDS: dict[str, Callable[[random.Random], Grid]] = {
    "caves": caves,
    "islands": islands,
    "hook_only": hook_only,
    "dash_only": dash_only,
}


def generated_map(kind: str, seed: int) -> MapSpec:
    name = f"{kind} {seed}"
    grid = KINDS[kind](random.Random(name))
    return MapSpec(name=name, tiles="\n".join("".join(row) for row in grid))
