"""Writes the tile pictures of the example mod `dungeon`."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from game.common.paths import DATA
from tools.assets.canvas import INK, SpriteCanvas, overlap

FOLDER = DATA.parent / "docs/examples/mods/dungeon/sprites"
PIXELS = 64


def _brickwork() -> SpriteCanvas:
    """Bricks that run off one side come back on the other, so the picture repeats without a seam."""
    c = SpriteCanvas(1, 1, PIXELS)
    c.fill(c.box(-1, -1, 1, 1), "#2e2740")
    for left, bottom, colour in ((-0.5, 0, "#7b7098"), (-1, -0.5, "#6c6289"), (0, -0.5, "#6c6289")):
        c.part(c.box(left + 0.03, bottom + 0.03, left + 0.97, bottom + 0.47, 0.07), colour, "#554b72", 0.07, line=0)
    return c


def _mossy_brickwork() -> SpriteCanvas:
    c = _brickwork()
    moss = 0.2 + 0.05 * np.cos(c.x * 4 * np.pi) - c.y
    c.fill(moss - 0.05, "#2e2740")
    c.fill(moss, "#58a05a")
    c.fill(overlap(moss, 0.35 - c.y), "#9ad672")
    c.fill(0.45 - c.y, INK)
    return c


def _beam() -> SpriteCanvas:
    c = SpriteCanvas(1, 1, PIXELS)
    c.part(c.box(-1, 0.16, 1, 0.45), "#d09a5c", "#9c6640")
    c.fill(c.disc(0, 0.31, 0.045), INK)
    return c


def sprites() -> Iterator[tuple[str, SpriteCanvas]]:
    yield "brickwork", _brickwork()
    yield "mossy_brickwork", _mossy_brickwork()
    yield "beam", _beam()


def write(folder: Path = FOLDER) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, canvas in sprites():
        canvas.image().save(folder / f"{name}.png", optimize=True)


if __name__ == "__main__":
    write()
