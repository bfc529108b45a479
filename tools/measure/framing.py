"""How much of the screen is ground that no one can be in: `python -m tools.measure.framing`.

The camera is put on each tile where a fighter can stand, with and without the setting "Keep to the map".
"""

import argparse
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from components.tiles import Terrain
from game.client.scene.camera import Camera
from game.client.scene.framing import arena_bounds
from game.content import load_content
from systems.layout import read_layout
from tools.reports.text_table import text_table

HEADS = ("Map", "Centred: mean", "Worst", "Over half", "Kept to the map: mean", "Worst", "Over half")
SAMPLES = (64, 36)  # across the screen, and up it


def closed_shares(terrain: Terrain, keeps_to_map: bool) -> NDArray[np.float64]:
    """For each place to stand, the share of the screen that is solid, or beyond the map."""
    camera = Camera()
    camera.arena = arena_bounds(terrain) if keeps_to_map else None
    closed = np.pad(terrain.blocks, 1, constant_values=True)
    height, width = terrain.blocks.shape
    across, up = SAMPLES
    shares = []
    for row, column in np.argwhere(terrain.standing).tolist():
        camera.jump_to(column + 0.5, row + 0.5)
        camera.follow(column + 0.5, row + 0.5, dt=1)
        left, bottom, right, top = camera.bounds()
        columns = np.floor(np.linspace(left, right, across)).clip(-1, width).astype(int) + 1
        rows = np.floor(np.linspace(bottom, top, up)).clip(-1, height).astype(int) + 1
        shares.append(closed[np.ix_(rows, columns)].mean())
    return np.array(shares)


def _cells(shares: NDArray[np.float64]) -> list[str]:
    return [f"{figure:.0%}" for figure in (shares.mean(), shares.max(), (shares > 0.5).mean())]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--mod", type=Path, action="append", default=[], help="measures its maps too")
    content = load_content(tuple(parser.parse_args().mod))
    terrains = {name: read_layout(content.map(name)).terrain for name in sorted(content.library.sources("maps"))}
    centred = {name: closed_shares(terrain, keeps_to_map=False) for name, terrain in terrains.items()}
    kept = {name: closed_shares(terrain, keeps_to_map=True) for name, terrain in terrains.items()}
    rows = [[name, *_cells(centred[name]), *_cells(kept[name])] for name in terrains]
    rows.append(["All", *_cells(np.hstack([*centred.values()])), *_cells(np.hstack([*kept.values()]))])
    print(text_table(HEADS, rows))


if __name__ == "__main__":
    main()
