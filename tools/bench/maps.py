"""The maps that things are timed on."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.config import MatchConfig, Rules
from components.specs.map import MAX_MAP_ITEMS, MAX_MAP_SIDE, MAX_MAP_TILES
from game.content import load_content, write_yaml
from systems.layout import read_layout

SHIPPED = "grove"
TILES_A_FEATURE = 110  # a block, a platform or a row of spikes
TILES_A_SET_OF_THINGS = 3000
SET_OF_THINGS = "SSSS++aasgl"
LARGEST_LEDGES = 4900
LARGEST_SPAWNS = 16


class MapSize(NamedTuple):
    width: int
    height: int

    @property
    def area(self) -> int:
        return self.width * self.height


SMALL = MapSize(60, 50)
LARGE = MapSize(270, 120)
HUGE = MapSize(300, 120)
LARGEST = MapSize(MAX_MAP_SIDE, MAX_MAP_TILES // MAX_MAP_SIDE)


class BenchMap(NamedTuple):
    name: str
    source: str  # for `--map`
    size: MapSize

    def __str__(self) -> str:
        return f"{self.name} {self.size.width}x{self.size.height}"

    @property
    def is_small(self) -> bool:
        return self.size.area <= SMALL.area

    def rules(self) -> Rules:
        """A deathmatch that starts at once and never ends."""
        return load_content().rules(self.source, "dm").with_mode(countdown=0, score_limit=0, time_limit=0)

    def match(self, bot: str, count: int) -> MatchConfig:
        return MatchConfig(self.rules(), (load_content().seat(bot),) * count)


def given(name_or_path: str) -> BenchMap:
    layout = read_layout(load_content().rules(name_or_path, "dm").map)
    return BenchMap(Path(name_or_path).stem, name_or_path, MapSize(layout.width, layout.height))


def generated(folder: Path, size: MapSize, seed: int) -> BenchMap:
    """Blocks, platforms and spikes scattered over a floor, with spawns and pickups on whatever can be stood on."""
    chance = np.random.default_rng(seed)
    grid = _scattered_ground(size, chance)
    floors = np.argwhere((grid[:-1] == ".") & np.isin(grid[1:], ("#", "X", "=")))
    things = SET_OF_THINGS * (1 + size.area // TILES_A_SET_OF_THINGS)
    for symbol, (y, x) in zip(things, chance.permutation(floors), strict=False):
        grid[y, x] = symbol
    return _written(folder, "generated", grid)


def largest(folder: Path, seed: int, edited: bool = False) -> BenchMap:
    """One-tile ledges over a floor, and items, up to the limits. The edit is one more ledge in the middle."""
    chance = np.random.default_rng(seed)
    grid = np.full((LARGEST.height, LARGEST.width), ".")
    grid[-1] = "#"
    # Every other tile of every other row, so that no two touch.
    places = 2 * np.argwhere(grid[2:-2:2, ::2]) + (2, 0)
    rows, columns = chance.permutation(places)[:LARGEST_LEDGES].T
    grid[rows, columns] = "#"
    things = "S" * LARGEST_SPAWNS + "+" * (MAX_MAP_ITEMS - LARGEST_SPAWNS)
    grid[rows[:MAX_MAP_ITEMS] - 1, columns[:MAX_MAP_ITEMS]] = list(things)
    if edited:
        grid[LARGEST.height // 2 | 1, LARGEST.width // 2 | 1] = "#"
    return _written(folder, "largest_edited" if edited else "largest", grid)


def _written(folder: Path, name: str, grid: NDArray[np.str_]) -> BenchMap:
    height, width = grid.shape
    rows = ["".join(row) for row in grid]
    path = folder / f"{name}_{width}x{height}.yaml"
    write_yaml(path, {"name": name.capitalize(), "tiles": "\n".join(rows) + "\n"})
    return BenchMap(name, str(path), MapSize(width, height))


def _scattered_ground(size: MapSize, chance: np.random.Generator) -> NDArray[np.str_]:
    grid = np.full((size.height, size.width), ".")
    for _ in range(size.area // TILES_A_FEATURE):
        x, y, across, down = chance.integers(low=(0, 3, 3, 1), high=(size.width, size.height, 16, 5))
        symbol = chance.choice(list("#####XX==^"))
        thickness = down if symbol in "#X" else 1
        grid[y : y + thickness, x : x + across] = symbol
    grid[-1] = "#"
    return grid
