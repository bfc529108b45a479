"""Palms, sea life and the remains of a temple."""

import math
from collections.abc import Iterator

import numpy as np

from components.units import Point
from tools.assets.canvas import WHITE, Shape, SpriteCanvas, overlap, union, without

FROND = "#2fb56a"
FROND_LIGHT = "#8be060"
FROND_DARK = "#16876a"
MARBLE = "#e9d2a8"
MARBLE_SHADE = "#b89c88"
MARBLE_CRACK = "#8c7570"
TINTED_SHADE = "#c4bcd2"  # for white pictures that a theme colours


def _frond(c: SpriteCanvas, root: Point, tip: Point, arch: float, width: float, colour: str) -> None:
    """A spine that arches from the root, with leaflets drooping from it."""
    start = np.array(root)
    end = np.array(tip)
    pull = (start + end) / 2 + np.array([0, arch])
    way = np.sign(end[0] - start[0])
    pieces = [c.curve(root, (pull[0], pull[1]), tip, width * 0.2, 0.02)]
    for t in np.linspace(0.2, 0.92, 8):
        x, y = (1 - t) ** 2 * start + 2 * t * (1 - t) * pull + t**2 * end
        length = width * math.sin(math.pi * (0.12 + 0.75 * t))
        pieces.append(c.stroke([(x, y), (x + way * length * 0.4, y - length)], width * 0.2, 0.012))
    leaf = union(*pieces)
    c.fill(leaf, colour)
    c.fill(overlap(leaf, c.moved(pieces[0], 0, 0.05)), FROND if colour == FROND_DARK else FROND_LIGHT)


def _palm() -> SpriteCanvas:
    c = SpriteCanvas(4.6, 5.5, 64)
    crown = (0.25, 1.45)
    trunk = c.curve((-0.1, -2.9), (-0.6, -0.4), crown, 0.24, 0.13)
    c.fill(trunk, "#c99a62")
    c.fill(overlap(trunk, (np.cos(c.y * 15 + c.x * 4) + 0.5) * 0.07), "#a9774f")
    c.fill(without(trunk, c.moved(trunk, -0.1, 0)), "#8d6449", 0.6)
    for tip, arch in (((-1.4, 0.3), 0.9), ((1.7, 0.35), 0.9), ((-0.9, 2.45), 0.5), ((1.3, 2.45), 0.5)):
        _frond(c, crown, tip, arch, 0.5, FROND_DARK)
    for x, y in ((0.05, 1.2), (0.42, 1.17), (0.24, 1.02)):
        c.part(c.disc(x, y, 0.17), "#8a5a3c", "#65402f", line=0)
    for tip, arch in (((-2.05, 1.35), 1.2), ((2.15, 1.35), 1.2)):
        _frond(c, crown, tip, arch, 0.58, FROND)
    return c


def _fern() -> SpriteCanvas:
    c = SpriteCanvas(2.2, 1.3, 80)
    leaves = ((-1.0, -0.15, FROND_DARK), (1.0, -0.1, FROND_DARK), (-0.6, 0.42, FROND), (0.62, 0.36, FROND))
    for x, y, colour in (*leaves, (0.05, 0.6, FROND_LIGHT)):
        middle = (x * 0.5, y * 0.6 + 0.02 - 0.2 * (1 - abs(x)))
        blade = union(c.stroke([(0, -0.68), middle], 0.03, 0.15), c.stroke([middle, (x, y)], 0.15, 0.01))
        c.fill(blade, colour)
        c.fill(c.stroke([(0, -0.68), middle, (x, y)], 0.02, 0.005), FROND_DARK, 0.6)
    return c


def _starfish() -> SpriteCanvas:
    c = SpriteCanvas(1.1, 1, 64)
    turns = np.linspace(0, math.tau, 6)[:-1] + 1.4
    tips = [(0.42 * math.cos(turn), 0.42 * math.sin(turn) - 0.08) for turn in turns]
    arms = union(*(c.stroke([(0, -0.08), tip], 0.15, 0.05) for tip in tips), melt=0.04)
    c.part(arms, "#ff9470", "#e06a62", line=0)
    for x, y in tips:
        c.fill(c.disc(x * 0.5, y * 0.5 - 0.03, 0.035), "#ffe6c4")
    return c


def _scallop() -> SpriteCanvas:
    c = SpriteCanvas(1.25, 1, 64)
    c.fill(c.box(-0.24, -0.5, 0.24, -0.3, 0.05), TINTED_SHADE)
    for index in (0, 6, 1, 5, 2, 4, 3):
        turn = 0.55 + index * 0.34
        rib = c.stroke([(0, -0.44), (0.56 * math.cos(turn), 0.72 * math.sin(turn) - 0.42)], 0.03, 0.13)
        c.fill(rib, WHITE if index % 2 else "#e2dcea")
    return c


def _coral() -> SpriteCanvas:
    c = SpriteCanvas(1.6, 1.5, 72)
    branches = [
        c.curve((0, -0.8), (0.05, -0.1), (-0.05, 0.6), 0.12, 0.08),
        c.curve((0, -0.5), (-0.62, -0.4), (-0.62, 0.2), 0.1, 0.075),
        c.curve((0, -0.4), (0.6, -0.35), (0.62, 0.32), 0.1, 0.075),
        c.curve((-0.35, -0.35), (-0.28, -0.1), (-0.33, 0.08), 0.07),
        c.curve((0.02, 0.02), (0.28, 0.1), (0.28, 0.48), 0.07),
        c.curve((0, 0.22), (-0.28, 0.28), (-0.34, 0.5), 0.065),
    ]
    c.part(union(*branches, melt=0.05), WHITE, TINTED_SHADE, 0.07, line=0)
    return c


def _kelp() -> SpriteCanvas:
    c = SpriteCanvas(1.3, 3, 64)
    for x, top, phase, colour in ((-0.28, 0.5, 2, FROND_DARK), (0.3, 0.1, 4, FROND_DARK), (0, 1.42, 0, FROND)):
        path = [(x + 0.13 * math.sin(y * 4.2 + phase), y) for y in np.linspace(-1.55, top, 24)]
        c.fill(c.stroke(path, 0.15, 0.04), colour)
    c.fill(c.stroke(path, 0.025, 0.01), FROND_LIGHT)
    return c


def _fluted(c: SpriteCanvas, shaft: Shape) -> None:
    c.fill(shaft, MARBLE)
    c.fill(overlap(shaft, 0.2 - c.x), MARBLE_SHADE)
    for x in (-0.24, 0, 0.24):
        c.fill(overlap(shaft, abs(c.x - x) - 0.025), MARBLE_CRACK, 0.55)


def _broken_column() -> SpriteCanvas:
    c = SpriteCanvas(1.5, 2.6, 72)
    _fluted(
        c, c.polygon((-0.42, -1.2), (-0.42, 1.2), (-0.15, 1.05), (0.02, 1.12), (0.2, 0.7), (0.42, 0.6), (0.42, -1.2))
    )
    c.fill(c.stroke([(-0.42, 0.1), (-0.1, 0.02), (0.05, -0.15)], 0.025, 0.01), MARBLE_CRACK)
    c.part(c.box(-0.54, -1.08, 0.54, -0.88, 0.1), MARBLE, MARBLE_SHADE, line=0)
    c.part(c.box(-0.68, -1.35, 0.68, -1.06, 0.03), MARBLE, MARBLE_SHADE, 0.1, line=0)
    ivy = [(0.4 * math.sin(y * 3.5), y) for y in np.linspace(-1.1, 0.3, 11)]
    for index, (x, y) in enumerate(ivy):
        c.fill(c.oval(x, y, 0.13, 0.09), FROND if index % 2 else FROND_DARK)
    return c


def _capital() -> SpriteCanvas:
    c = SpriteCanvas(1.7, 1, 80)
    _fluted(c, c.box(-0.42, -0.6, 0.42, 0.2))
    c.part(c.box(-0.6, -0.02, 0.6, 0.3, 0.05), MARBLE, MARBLE_SHADE, line=0)
    for x in (-0.56, 0.56):
        c.part(c.disc(x, 0.05, 0.23), MARBLE, MARBLE_SHADE, line=0)
        c.fill(abs(c.disc(x, 0.05, 0.1)) - 0.025, MARBLE_CRACK)
    c.part(c.box(-0.78, 0.28, 0.78, 0.52, 0.03), MARBLE, MARBLE_SHADE, line=0)
    return c


def _column_shaft() -> SpriteCanvas:
    c = SpriteCanvas(1, 1, 80)
    _fluted(c, c.box(-0.42, -1, 0.42, 1))
    return c


def _urn() -> SpriteCanvas:
    c = SpriteCanvas(1.1, 1.3, 80)
    for x in (-0.3, 0.3):
        c.fill(abs(c.oval(x, 0.25, 0.17, 0.2)) - 0.04, "#a85440")
    neck = union(c.box(-0.14, -0.6, 0.14, 0.55), c.box(-0.26, 0.5, 0.26, 0.6, 0.04), c.box(-0.25, -0.7, 0.25, -0.55))
    pot = union(c.oval(0, -0.12, 0.42, 0.42), neck, melt=0.1)
    c.part(pot, "#dd8455", "#a85440", 0.12, line=0)
    c.fill(overlap(pot, abs(c.y + 0.06) - 0.12), "#5a3440")
    c.fill(overlap(pot, abs(c.y + 0.06 - 0.06 * np.sin(c.x * 26)) - 0.025), "#ffdca8")
    return c


def _idol() -> SpriteCanvas:
    c = SpriteCanvas(2.4, 3, 64)
    stone = "#8fb5a8"
    shade = "#628a8a"
    for x in (-0.92, 0.92):
        c.part(c.box(x - 0.2, -0.5, x + 0.2, 0.5, 0.15), shade, line=0)
    c.part(c.box(-0.88, -1.6, 0.88, 1.1, 0.3), stone, shade, 0.25, line=0)
    for x in (-0.66, -0.22, 0.22, 0.66):
        c.part(c.box(x - 0.2, 0.85, x + 0.2, 1.5 - abs(x) * 0.3, 0.08), "#aacbb8", shade, line=0)
    for x in (-0.42, 0.42):
        c.fill(c.box(x - 0.3, 0.36, x + 0.3, 0.52, 0.06), shade)
        c.fill(c.curve((x - 0.2, 0.18), (x, -0.02), (x + 0.2, 0.18), 0.045), "#3f6470")
    c.part(c.polygon((-0.08, 0.4), (0.08, 0.4), (0.24, -0.42), (-0.24, -0.42)) - 0.03, "#aacbb8", shade, 0.1, line=0)
    c.fill(c.curve((-0.42, -0.76), (0, -0.96), (0.42, -0.76), 0.06), "#3f6470")
    for x, y, radius in ((-0.8, -1.4, 0.3), (-0.45, -1.5, 0.22), (0.8, -1.45, 0.24), (-0.72, 0.9, 0.17)):
        c.part(c.disc(x, y, radius), FROND, FROND_DARK, line=0)
    return c


def _anchor() -> SpriteCanvas:
    c = SpriteCanvas(1.9, 2, 64)
    iron = union(
        c.stroke([(0, -0.85), (0, 0.55)], 0.09),
        c.stroke([(-0.4, 0.35), (0.4, 0.35)], 0.075),
        abs(c.disc(0, 0.75, 0.17)) - 0.06,
        c.curve((-0.7, -0.35), (0, -1.45), (0.7, -0.35), 0.1),
        *(c.polygon((0.8 * way, -0.08), (0.84 * way, -0.55), (0.46 * way, -0.36)) for way in (-1, 1)),
        melt=0.05,
    )
    c.part(iron, "#6f8aa0", "#4a5c7c", line=0)
    return c


def _bricks() -> SpriteCanvas:
    c = SpriteCanvas(2, 1, 48)
    for left, bottom in ((-0.95, 0.04), (-0.1, 0.04), (-0.5, -0.44)):
        c.fill(c.box(left, bottom, left + 0.77, bottom + 0.4, 0.07), WHITE)
    return c


def sprites() -> Iterator[tuple[str, SpriteCanvas]]:
    yield "palm", _palm()
    yield "fern", _fern()
    yield "starfish", _starfish()
    yield "scallop", _scallop()
    yield "coral", _coral()
    yield "kelp", _kelp()
    yield "broken_column", _broken_column()
    yield "capital", _capital()
    yield "column_shaft", _column_shaft()
    yield "urn", _urn()
    yield "idol", _idol()
    yield "anchor", _anchor()
    yield "bricks", _bricks()
