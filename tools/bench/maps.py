"""The maps that things are timed on."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from components.config import MatchConfig, Rules
from game.content import load_content, write_yaml
from systems.layout import read_layout

SHIPPED = "grove"
SMALL = (60, 50)
LARGE = (270, 120)


class BenchMap(NamedTuple):
    name: str
    source: str  # for `--map`
    width: int
    height: int

    def __str__(self) -> str:
        return f"{self.name} {self.width}x{self.height}"

    def within(self, size: tuple[int, int]) -> bool:
        return self.width * self.height <= size[0] * size[1]

    def rules(self) -> Rules:
        """A deathmatch that starts at once and never ends."""
        return load_content().rules(self.source, "dm").with_mode(countdown=0, score_limit=0, time_limit=0)

    def match(self, bot: str, count: int) -> MatchConfig:
        return MatchConfig(self.rules(), (load_content().seat(bot),) * count)


def given(name_or_path: str) -> BenchMap:
    layout = read_layout(load_content().rules(name_or_path, "dm").map)
    return BenchMap(Path(name_or_path).stem, name_or_path, layout.width, layout.height)


def generated(folder: Path, width: int, height: int, seed: int) -> BenchMap:
    """Blocks, platforms and spikes scattered over a floor, with spawns and pickups on whatever can be stood on."""
    chance = np.random.default_rng(seed)
    grid = np.full((height, width), ".")
    for _ in range(width * height // 110):
        x, y, across, down = chance.integers((0, 3, 3, 1), (width, height, 16, 5))
        symbol = chance.choice(list("#####XX==^"))
        grid[y : y + (down if symbol in "#X" else 1), x : x + across] = symbol
    grid[-1] = "#"
    floors = np.argwhere((grid[:-1] == ".") & np.isin(grid[1:], ("#", "X", "=")))
    things = "SSSS++aasgl" * (1 + width * height // 3000)
    for symbol, (y, x) in zip(things, chance.permutation(floors), strict=False):
        grid[y, x] = symbol
    path = folder / f"generated_{width}x{height}.yaml"
    write_yaml(path, {"name": "Generated", "tiles": "".join(f"{''.join(row)}\n" for row in grid)})
    return BenchMap("generated", str(path), width, height)
