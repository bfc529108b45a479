"""The power-ups, and what is drawn round a fighter who is under an effect."""

import math
from collections.abc import Callable, Iterator

import numpy as np

from tools.assets.canvas import WHITE, Shape, SpriteCanvas, overlap, union, without

NIGHT = "#2a2448"
AURA_FLAMES = 9


def _orb(colour: str, shade: str, emblem: Callable[[SpriteCanvas], Shape]) -> SpriteCanvas:
    """A badge in a rayed ring, so that none is taken for health or armour."""
    c = SpriteCanvas(1.6, 1.6)
    turns = [math.tau * (ray + 0.5) / 8 for ray in range(8)]
    rays = [c.stroke([(0, 0), (0.72 * math.cos(turn), 0.72 * math.sin(turn))], 0.34, 0.01) for turn in turns]
    c.fill(union(*rays) - 0.05, WHITE)
    c.fill(union(*rays), colour)
    c.fill(c.disc(0, 0, 0.62), WHITE)
    c.part(c.disc(0, 0, 0.52), colour, shade, 0.1)
    c.part(emblem(c), WHITE, line=0.05)
    return c


def _bolt(c: SpriteCanvas) -> Shape:
    return c.polygon((0.13, 0.37), (-0.23, -0.05), (-0.03, -0.06), (-0.13, -0.37), (0.23, 0.07), (0.03, 0.08)) - 0.015


def _burst(c: SpriteCanvas) -> Shape:
    corners = [(math.tau * (corner + 3.5) / 14, 0.19 if corner % 2 else 0.39) for corner in range(14)]
    return c.polygon(*((reach * math.cos(turn), reach * math.sin(turn)) for turn, reach in corners))


def _buckler(c: SpriteCanvas) -> Shape:
    shield = overlap(overlap(c.disc(-0.2, 0.08, 0.47), c.disc(0.2, 0.08, 0.47)), c.y - 0.32 + 0.3 * abs(c.x))
    return union(without(shield, shield + 0.07), shield + 0.13)


def _aura() -> SpriteCanvas:
    """A ring of flames, white so that it can take any colour. Its dark edge shows it against a pale sky."""
    c = SpriteCanvas(2, 2, pixels_per_tile=96)
    tooth = (np.arctan2(c.y, c.x) * AURA_FLAMES / math.tau) % 1
    flames = c.disc(0, 0, 0.72) - 0.22 * np.minimum(tooth / 0.75, (1 - tooth) / 0.25) ** 1.6
    c.fill(without(flames - 0.035, flames), NIGHT, 0.6)
    c.fill(flames, WHITE, 0.4)
    c.fill(without(flames, c.disc(0, 0, 0.63)), WHITE, 0.92)
    return c


def _ice_block() -> SpriteCanvas:
    """Clear enough to tell who is inside."""
    c = SpriteCanvas(2, 2, pixels_per_tile=96)
    corners = (-0.86, -0.9), (0.86, -0.9), (0.9, 0.55), (0.62, 0.9), (-0.7, 0.86), (-0.9, 0.62)
    block = c.polygon(*corners) - 0.02
    face = block + 0.15
    c.fill(without(block - 0.055, block), NIGHT)
    c.fill(block, WHITE, 0.5)
    c.fill(without(block, face), WHITE, 0.8)
    c.fill(overlap(without(block, face), c.y - c.x), "#9aa3bd", 0.7)
    for offset, width in ((0.85, 0.1), (0.6, 0.035), (-1.05, 0.05)):
        c.fill(overlap(face, abs(c.y - c.x - offset) - width), WHITE, 0.75)
    c.fill(c.stroke([(0.76, -0.2), (0.52, -0.34), (0.5, -0.56), (0.3, -0.74)], 0.02), NIGHT, 0.45)
    return c


def sprites() -> Iterator[tuple[str, SpriteCanvas]]:
    yield "power_speed", _orb("#ffd83d", "#e59a2e", _bolt)
    yield "power_damage", _orb("#ff4fd8", "#b82aa6", _burst)
    yield "power_shield", _orb("#3df2c0", "#1fae94", _buckler)
    yield "aura", _aura()
    yield "ice_block", _ice_block()
