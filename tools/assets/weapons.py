"""Weapons, which point right."""

from collections.abc import Iterator

from tools.assets.canvas import INK, WHITE, SpriteCanvas, overlap, union
from tools.assets.items import (
    GOLD,
    GOLD_SHADE,
    IRON,
    IRON_SHADE,
    PALE_WOOD,
    PALE_WOOD_SHADE,
    STEEL,
    STEEL_SHADE,
    WOOD,
    WOOD_SHADE,
)

RED = "#ff6b57"
RED_SHADE = "#d1443f"


def _gun() -> SpriteCanvas:
    return SpriteCanvas(1.75, 1)


def _blaster() -> SpriteCanvas:
    c = _gun()
    c.part(c.stroke([(-0.24, -0.05), (-0.32, -0.28)], 0.085), IRON, IRON_SHADE)
    c.part(c.box(0.05, -0.08, 0.46, 0.1, 0.03), STEEL, STEEL_SHADE)
    c.part(c.polygon((-0.36, 0.1), (-0.42, 0.28), (-0.12, 0.14)), RED)
    c.part(c.box(-0.42, -0.13, 0.2, 0.16, 0.12), GOLD, GOLD_SHADE, 0.08)
    c.part(c.box(0.4, -0.12, 0.52, 0.14, 0.05), RED, RED_SHADE)
    c.fill(c.stroke([(-0.26, 0.08), (0.02, 0.08)], 0.025), WHITE, 0.85)
    return c


def _scatter() -> SpriteCanvas:
    c = _gun()
    c.part(c.polygon((-0.74, -0.22), (-0.74, 0.03), (-0.2, 0.1), (-0.2, -0.08)) - 0.03, WOOD, WOOD_SHADE)
    c.part(
        c.polygon((-0.1, -0.07), (0.42, -0.08), (0.7, -0.2), (0.7, 0.24), (0.42, 0.12), (-0.1, 0.11)),
        STEEL,
        STEEL_SHADE,
    )
    c.part(c.box(0.02, -0.2, 0.38, -0.06, 0.06), WOOD, WOOD_SHADE, 0.04)
    c.part(c.box(-0.36, -0.13, -0.02, 0.16, 0.06), "#ff9d4d", "#d96a2b")
    c.part(c.box(0.66, -0.22, 0.76, 0.26, 0.05), "#ff9d4d", "#d96a2b")
    return c


def _grenade() -> SpriteCanvas:
    c = _gun()
    c.part(c.stroke([(-0.3, -0.1), (-0.36, -0.33)], 0.08), IRON, IRON_SHADE)
    c.part(c.box(-0.7, -0.14, -0.4, 0.16, 0.07), IRON, IRON_SHADE)
    c.part(c.box(-0.52, -0.18, 0.56, 0.2, 0.1), "#7fcf4f", "#4c9440", 0.1)
    c.fill(c.stroke([(-0.38, 0.11), (0.36, 0.11)], 0.028), "#d8ffae")
    c.part(c.disc(-0.02, -0.1, 0.2), IRON, IRON_SHADE)
    c.fill(c.disc(-0.02, -0.1, 0.08), GOLD)
    c.part(c.box(0.48, -0.24, 0.72, 0.26, 0.07), IRON, IRON_SHADE, 0.09)
    return c


def _laser() -> SpriteCanvas:
    c = _gun()
    c.part(c.stroke([(-0.36, -0.05), (-0.44, -0.29)], 0.075), IRON, IRON_SHADE)
    c.part(c.stroke([(0, 0.01), (0.68, 0.01)], 0.05), IRON)
    for x, reach in ((0.22, 0.18), (0.4, 0.15), (0.56, 0.11)):
        c.part(c.box(x - 0.035, 0.01 - reach, x + 0.035, 0.01 + reach, 0.035), "#6ee7ff", line=0.045)
    c.part(c.polygon((-0.72, 0.2), (-0.62, -0.1), (0.06, -0.1), (0.08, 0.08), (-0.2, 0.16)) - 0.04, WHITE, "#b3bddb")
    c.part(c.stroke([(-0.42, 0.04), (-0.12, 0.03)], 0.045), "#35c5f5", line=0.025)
    c.part(c.disc(0.72, 0.01, 0.07), "#d5faff")
    return c


def _hammer() -> SpriteCanvas:
    c = _gun()
    c.part(c.stroke([(-0.72, 0), (0.72, 0)], 0.06), PALE_WOOD, PALE_WOOD_SHADE, 0.04)
    c.part(c.box(-0.76, -0.085, -0.36, 0.085, 0.05), RED, RED_SHADE, 0.05)
    c.part(c.box(0.2, -0.32, 0.64, 0.32, 0.04), IRON, IRON_SHADE, 0.1)
    for side in (-1, 1):
        c.part(c.box(0.14, side * 0.33 - 0.1, 0.7, side * 0.33 + 0.1, 0.06), STEEL, STEEL_SHADE)
    c.part(c.disc(0.42, 0, 0.075), GOLD, line=0.035)
    c.fill(c.stroke([(0.24, 0.37), (0.46, 0.37)], 0.022), WHITE)
    return c


def _rocket() -> SpriteCanvas:
    c = _gun()
    c.part(c.stroke([(-0.2, -0.1), (-0.26, -0.34)], 0.075), IRON, IRON_SHADE)
    c.part(overlap(c.oval(0.42, 0.02, 0.38, 0.17), 0.4 - c.x), RED, RED_SHADE)
    c.part(c.polygon((-0.78, -0.2), (-0.78, 0.24), (-0.5, 0.14), (-0.5, -0.1)) - 0.02, IRON, IRON_SHADE)
    c.part(c.box(-0.16, 0.16, 0.16, 0.36, 0.05), IRON, IRON_SHADE, 0.04)
    c.part(c.disc(0.14, 0.29, 0.055), "#6ee7ff", line=0.035)
    tube = c.box(-0.56, -0.16, 0.42, 0.2, 0.05)
    c.part(tube, "#8f7bd8", "#6252a8", 0.1)
    c.fill(c.stroke([(-0.44, 0.12), (0.02, 0.12)], 0.025), "#ddd2ff")
    c.part(c.box(0.32, -0.21, 0.48, 0.25, 0.05), GOLD, GOLD_SHADE)
    return c


def _missile() -> SpriteCanvas:
    c = SpriteCanvas(1.5, 1)
    c.part(c.polygon((-0.62, 0.36), (-0.2, 0.14), (-0.2, -0.14), (-0.62, -0.36), (-0.5, 0)) - 0.02, RED, RED_SHADE)
    hull = overlap(c.oval(-0.05, 0, 0.72, 0.22), -0.52 - c.x)
    c.part(hull, WHITE, "#b3bddb", 0.09, 0.07)
    c.part(overlap(hull, 0.24 - c.x), RED, RED_SHADE, 0.08, line=0)
    return c


def _mine_shell(c: SpriteCanvas, floor: float, width: float) -> None:
    """A low dome on a striped rim, under a lamp that the game lights."""
    c.part(c.box(-0.11, floor + 0.3, 0.11, floor + 0.58, 0.1), STEEL, STEEL_SHADE)
    c.part(overlap(c.oval(0, floor + 0.1, width - 0.1, 0.33), floor + 0.1 - c.y), IRON, IRON_SHADE)
    c.fill(c.curve((-0.32, floor + 0.27), (-0.25, floor + 0.35), (-0.12, floor + 0.37), 0.022), STEEL, 0.8)
    rim = c.box(-width, floor, width, floor + 0.18, 0.06)
    c.part(rim, GOLD)
    c.fill(overlap(rim, abs((c.x - c.y) % 0.26 - 0.13) - 0.06), INK)


def _mine() -> SpriteCanvas:
    """In a pickup's white rim, so that it is not taken for one that has been laid."""
    c = _gun()
    outline = union(
        c.box(-0.5, -0.28, 0.5, -0.1), overlap(c.oval(0, -0.18, 0.4, 0.33), -0.18 - c.y), c.disc(0, 0.2, 0.11)
    )
    c.fill(outline - 0.14, WHITE)
    _mine_shell(c, -0.28, 0.5)
    return c


def _land_mine() -> SpriteCanvas:
    c = SpriteCanvas(1.25, 0.75)
    _mine_shell(c, -0.3, 0.55)
    return c


def _lamp() -> SpriteCanvas:
    """A bulb in its glow, to be tinted."""
    c = SpriteCanvas(1, 1)
    for radius in (0.46, 0.38, 0.3, 0.23):
        c.fill(c.disc(0, 0, radius), WHITE, 0.14)
    c.part(c.disc(0, 0, 0.13), WHITE, line=0.04)
    return c


def sprites() -> Iterator[tuple[str, SpriteCanvas]]:
    yield "blaster", _blaster()
    yield "scatter", _scatter()
    yield "grenade", _grenade()
    yield "laser", _laser()
    yield "hammer", _hammer()
    yield "rocket", _rocket()
    yield "missile", _missile()
    yield "mine", _mine()
    yield "land_mine", _land_mine()
    yield "lamp", _lamp()
