"""Weapons, which point right."""

from collections.abc import Iterator

from tools.assets.canvas import WHITE, SpriteCanvas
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


def _gun() -> SpriteCanvas:
    return SpriteCanvas(1.75, 1)


def _blaster() -> SpriteCanvas:
    c = _gun()
    c.part(c.stroke([(-0.24, -0.05), (-0.32, -0.28)], 0.085), IRON, IRON_SHADE)
    c.part(c.box(0.05, -0.08, 0.46, 0.1, 0.03), STEEL, STEEL_SHADE)
    c.part(c.polygon((-0.36, 0.1), (-0.42, 0.28), (-0.12, 0.14)), "#ff6b57")
    c.part(c.box(-0.42, -0.13, 0.2, 0.16, 0.12), GOLD, GOLD_SHADE, 0.08)
    c.part(c.box(0.4, -0.12, 0.52, 0.14, 0.05), "#ff6b57", "#d1443f")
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
    c.part(c.box(-0.76, -0.085, -0.36, 0.085, 0.05), "#ff6b57", "#d1443f", 0.05)
    c.part(c.box(0.2, -0.32, 0.64, 0.32, 0.04), IRON, IRON_SHADE, 0.1)
    for side in (-1, 1):
        c.part(c.box(0.14, side * 0.33 - 0.1, 0.7, side * 0.33 + 0.1, 0.06), STEEL, STEEL_SHADE)
    c.part(c.disc(0.42, 0, 0.075), GOLD, line=0.035)
    c.fill(c.stroke([(0.24, 0.37), (0.46, 0.37)], 0.022), WHITE)
    return c


def sprites() -> Iterator[tuple[str, SpriteCanvas]]:
    yield "blaster", _blaster()
    yield "scatter", _scatter()
    yield "grenade", _grenade()
    yield "laser", _laser()
    yield "hammer", _hammer()
