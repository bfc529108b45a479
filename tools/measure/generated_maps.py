"""Seeded maps that no one designed, for testing navigation on ground it was not tuned to."""

import random
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from components.specs.map import MapSpec

Grid = NDArray[np.str_]


def _furnish(grid: Grid, chance: random.Random) -> Grid:
    """Two spawns and eight pickups on floors, and two pickups in the air."""
    air = grid == "."
    on_floor = np.argwhere(air[:-1] & np.isin(grid[1:], ("#", "X", "="))).tolist()
    for symbol, (row, column) in zip("SS" + "+" * 8, chance.sample(on_floor, 10), strict=True):
        grid[row, column] = symbol
    for row, column in chance.sample(np.argwhere(grid == ".").tolist(), 2):
        grid[row, column] = "a"
    return grid


def caves(chance: random.Random) -> Grid:
    """Smoothed noise, with patches of unhookable rock and of spikes."""
    noise = np.random.default_rng(chance.getrandbits(32))
    rock = noise.random((50, 80)) < 0.465
    for _ in range(5):
        padded = np.pad(rock, 1, constant_values=True).astype(int)
        rock = np.sum([padded[dy : dy + 50, dx : dx + 80] for dy in range(3) for dx in range(3)], axis=0) >= 5
    rock[-1] = True
    patches = noise.random((5, 8)).repeat(10, 0).repeat(10, 1)
    grid = np.where(rock, np.where(patches < 0.25, "X", "#"), ".")
    grid[:-1][~rock[:-1] & rock[1:] & (patches[:-1] > 0.9)] = "^"
    return _furnish(grid, chance)


def islands(chance: random.Random) -> Grid:
    """Blocks and platforms scattered over nothing."""
    grid = np.full((50, 100), ".")
    for _ in range(26):
        row = chance.randrange(6, 46)
        column = chance.randrange(94)
        symbol = chance.choice("###X=")
        grid[row : row + (1 if symbol == "=" else chance.randint(1, 4)), column : column + chance.randint(2, 9)] = (
            symbol
        )
    return _furnish(grid, chance)


def _chasm(gap: int, rise: int = 0) -> Grid:
    """Two unhookable banks, each with a spawn and a pickup."""
    grid = np.full((34, gap + 16), ".")
    grid[26:, :8] = grid[26 - rise :, -8:] = "X"
    grid[25, (1, 4)] = grid[25 - rise, (-2, -5)] = "S", "+"
    return grid


def hook_only(chance: random.Random) -> Grid:
    """A chasm far too wide to leap, under a row of pillars whose tips alone hold a hook."""
    grid = _chasm(chance.randint(70, 90))
    column = 14
    while column < grid.shape[1] - 12:
        row = chance.randint(12, 17)
        width = chance.randint(1, 3)
        grid[:row, column : column + width] = "X"
        grid[row : row + 2, column : column + width] = "#"
        column += chance.randint(8, 12)
    return grid


def dash_only(chance: random.Random) -> Grid:
    """A gap, or a cliff, just past what two jumps can do, with nothing to hook."""
    return (
        _chasm(chance.randint(40, 46))
        if chance.random() < 0.5
        else _chasm(chance.randint(3, 8), chance.randint(12, 15))
    )


KINDS: dict[str, Callable[[random.Random], Grid]] = {
    kind.__name__: kind for kind in (caves, islands, hook_only, dash_only)
}


def generated_map(kind: str, seed: int) -> MapSpec:
    grid = KINDS[kind](random.Random(f"{kind} {seed}"))
    return MapSpec(name=f"{kind} {seed}", tiles="\n".join("".join(row) for row in grid))
