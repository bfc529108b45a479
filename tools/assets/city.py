"""The fittings of a city at night."""

import math
from collections.abc import Iterator

import numpy as np

from tools.assets.canvas import WHITE, Shape, SpriteCanvas, overlap, union, without

CASING = "#59608f"
CASING_SHADE = "#3b3f6b"
CASING_LIGHT = "#8189b8"
PANEL = "#1b1740"
PINK = "#ff5fc8"
CYAN = "#4fe8ff"
AMBER = "#ffc35a"
LIME = "#8dff8a"


def _tube(c: SpriteCanvas, path: Shape, colour: str, radius: float = 0.05) -> None:
    """A lit glass tube along the line where `path` is 0."""
    glass = abs(path) - radius
    c.glow(glass, colour, 0.2)
    c.fill(glass, colour)
    c.fill(glass + radius * 0.62, WHITE, 0.75)


def _board(c: SpriteCanvas, left: float, bottom: float, right: float, top: float) -> None:
    board = c.box(left, bottom, right, top, 0.14)
    c.fill(board, CASING_SHADE)
    c.fill(board + 0.06, PANEL)


def _street_lamp() -> SpriteCanvas:
    c = SpriteCanvas(2.2, 4, 64)
    post = union(c.stroke([(0, -2.1), (0, 1.6)], 0.075, 0.05), c.box(-0.16, -2.1, 0.16, -1.4, 0.06))
    c.part(post, CASING, CASING_SHADE, line=0)
    for way in (-1, 1):
        c.fill(c.curve((0, 1.1), (way * 0.1, 1.7), (way * 0.6, 1.66), 0.04), CASING)
        bulb = c.oval(way * 0.62, 1.52, 0.2, 0.1)
        c.glow(bulb, AMBER, 0.28)
        c.fill(bulb, "#fff3cf")
        c.fill(overlap(c.oval(way * 0.62, 1.55, 0.28, 0.18), 1.55 - c.y), CASING_LIGHT)
    return c


def _aerial() -> SpriteCanvas:
    c = SpriteCanvas(1.2, 2.6, 64)
    legs = [c.stroke([(way * 0.26, -1.35), (0, 0.5)], 0.035) for way in (-1, 1)]
    bracing = c.stroke([(-0.24, -1.2), (0.19, -0.85), (-0.14, -0.5), (0.09, -0.15)], 0.025)
    bars = [c.stroke([(-reach, y), (reach, y)], 0.028) for y, reach in ((0.35, 0.45), (0.62, 0.3))]
    c.fill(union(*legs, bracing, *bars, c.stroke([(0, 0.4), (0, 1)], 0.03)), CASING_LIGHT)
    c.glow(c.disc(0, 1.02, 0.06), PINK, 0.2)
    c.fill(c.disc(0, 1.02, 0.07), "#ffc4ea")
    return c


def _dish() -> SpriteCanvas:
    c = SpriteCanvas(1.6, 1.6, 64)
    c.fill(c.polygon((-0.4, -0.85), (-0.12, 0), (0.18, -0.85)), CASING_SHADE)
    c.fill(union(c.stroke([(0, 0.1), (0.4, 0.5)], 0.025), c.disc(0.42, 0.52, 0.07)), CASING_LIGHT)
    c.part(overlap(c.disc(0.15, 0.25, 0.72), (c.x + c.y - 0.15) * 0.7), CASING_LIGHT, CASING, 0.12, line=0)
    return c


def _vent() -> SpriteCanvas:
    c = SpriteCanvas(1.6, 1, 72)
    c.part(c.box(-0.76, -0.55, 0.76, 0.46, 0.08), CASING, CASING_SHADE, 0.1, line=0)
    c.fill(c.disc(-0.3, 0.02, 0.33), PANEL)
    for turn in np.linspace(0, math.tau, 5)[:-1] + 0.5:
        c.fill(
            c.stroke([(-0.3, 0.02), (-0.3 + 0.19 * math.cos(turn), 0.02 + 0.19 * math.sin(turn))], 0.03, 0.09),
            CASING_LIGHT,
        )
    for y in (-0.2, -0.05, 0.1):
        c.fill(c.stroke([(0.2, y), (0.58, y)], 0.03), PANEL)
    c.fill(c.disc(0.55, 0.29, 0.05), LIME)
    return c


def _cables() -> SpriteCanvas:
    c = SpriteCanvas(2.4, 1.1, 64)
    for left, right, sag, colour in (
        (-1.1, 0.5, -1.5, CASING),
        (-0.5, 1.1, -0.9, "#9a4a9c"),
        (-0.85, 0.8, -0.3, "#3a8aa8"),
    ):
        c.fill(c.curve((left, 0.6), ((left + right) / 2, sag), (right, 0.6), 0.04), colour)
    return c


def _strip_light() -> SpriteCanvas:
    c = SpriteCanvas(2.2, 1, 64)
    for x in (-0.55, 0.55):
        c.fill(c.stroke([(x, 0.55), (x, 0.1)], 0.025), CASING_LIGHT)
    light = c.stroke([(-0.68, -0.08), (0.68, -0.08)], 0.07)
    c.glow(light, WHITE, 0.33)
    c.fill(light, WHITE)
    c.fill(c.box(-0.85, -0.04, 0.85, 0.13, 0.05), CASING_LIGHT)
    return c


def _circuit() -> SpriteCanvas:
    c = SpriteCanvas(2, 1, 56)
    for trace in (
        ((-0.85, 0.3), (-0.2, 0.3), (0.1, 0), (0.85, 0)),
        ((-0.55, -0.02), (-0.3, -0.02), (0, -0.32), (0.5, -0.32)),
    ):
        pads = union(*(c.disc(x, y, 0.11) for x, y in (trace[0], trace[-1])))
        c.fill(without(union(c.stroke(trace, 0.03), pads), pads + 0.06), WHITE)
    return c


def _noodle_sign() -> SpriteCanvas:
    c = SpriteCanvas(2.2, 2.2, 72)
    c.fill(c.stroke([(0, 1.2), (0, 0.8)], 0.06), CASING)
    _board(c, -1.05, -1.05, 1.05, 0.9)
    _tube(c, overlap(c.disc(0, -0.12, 0.66), c.y + 0.12), PINK)
    for x in (-0.3, 0, 0.3):
        _tube(c, c.stroke([(x + 0.07 * math.sin(y * 12), y) for y in np.linspace(0.1, 0.6, 9)], 0), AMBER, 0.035)
    return c


def _cat_sign() -> SpriteCanvas:
    c = SpriteCanvas(2.2, 2.6, 72)
    for x in (-0.6, 0.6):
        c.fill(c.stroke([(x, -1.4), (x, -0.5)], 0.06), CASING)
    _board(c, -1.05, -0.65, 1.05, 1.25)
    ears = [c.polygon((0.6 * way, 0.3), (0.56 * way, 0.95), (0.1 * way, 0.5)) for way in (-1, 1)]
    _tube(c, union(c.oval(0, 0.17, 0.7, 0.52), *ears), CYAN)
    for x in (-0.28, 0.28):
        _tube(c, c.curve((x - 0.12, 0.18), (x, 0.38), (x + 0.12, 0.18), 0), PINK, 0.035)
    _tube(c, c.stroke([(-0.16, -0.02), (-0.08, -0.1), (0, -0.02), (0.08, -0.1), (0.16, -0.02)], 0), PINK, 0.03)
    return c


def _tall_sign() -> SpriteCanvas:
    c = SpriteCanvas(1.1, 3, 72)
    c.fill(c.stroke([(0, 1.6), (0, 1.2)], 0.06), CASING)
    _board(c, -0.52, -1.47, 0.52, 1.3)
    _tube(c, without(c.disc(0, 0.74, 0.28), c.disc(0.2, 0.82, 0.25)), AMBER, 0.035)
    _tube(c, c.stroke([(0.14, 0.2), (-0.18, -0.14), (0.18, -0.08), (-0.14, -0.44)], 0), PINK, 0.04)
    for y in (-0.78, -1.05):
        _tube(c, c.stroke([(x, y + 0.06 * math.sin(x * 15)) for x in np.linspace(-0.27, 0.27, 12)], 0), CYAN, 0.035)
    return c


def _screen() -> SpriteCanvas:
    c = SpriteCanvas(3, 2, 64)
    c.part(c.box(-1.46, -0.96, 1.46, 0.96, 0.12), CASING, CASING_SHADE, line=0)
    glass = c.box(-1.32, -0.78, 1.32, 0.82, 0.06)
    c.fill(glass, "#12324a")
    c.fill(overlap(glass, np.minimum(abs(c.x % 0.33 - 0.165), abs(c.y % 0.33 - 0.165)) - 0.01), CYAN, 0.18)
    pulse = [(-1.15, 0.2), (-0.6, 0.2), (-0.42, 0.58), (-0.18, -0.15), (0, 0.32), (0.15, 0.2), (1.15, 0.2)]
    _tube(c, c.stroke(pulse, 0), LIME, 0.03)
    for index, height in enumerate((0.15, 0.3, 0.22, 0.42, 0.34, 0.5)):
        left = 0.1 + index * 0.18
        c.fill(c.box(left, -0.66, left + 0.12, height - 0.66), CYAN, 0.7)
    return c


def _vat() -> SpriteCanvas:
    c = SpriteCanvas(1.9, 3, 64)
    glass = c.box(-0.62, -1.1, 0.62, 1.1, 0.1)
    c.glow(glass, LIME, 0.3, 0.3)
    c.fill(glass, "#2b6a6a")
    c.fill(overlap(glass, c.y - 0.65), "#3fc08a")
    for x, y, radius in ((-0.2, -0.6, 0.14), (0.22, -0.2, 0.1), (-0.05, 0.2, 0.17), (0.3, 0.42, 0.06)):
        c.fill(abs(c.disc(x, y, radius)) - 0.025, "#d2ffd8")
    c.fill(c.stroke([(-0.45, -0.8), (-0.45, 0.85)], 0.045), WHITE, 0.35)
    c.part(c.box(-0.78, -1.55, 0.78, -1, 0.1), CASING, CASING_SHADE, 0.12, line=0)
    c.part(union(c.box(-0.74, 1, 0.74, 1.3, 0.1), c.box(-0.3, 1.2, 0.3, 1.46, 0.08)), CASING, CASING_SHADE, line=0)
    for x, colour in ((-0.4, LIME), (-0.2, AMBER)):
        c.fill(c.disc(x, -1.2, 0.05), colour)
    return c


def sprites() -> Iterator[tuple[str, SpriteCanvas]]:
    yield "street_lamp", _street_lamp()
    yield "aerial", _aerial()
    yield "dish", _dish()
    yield "vent", _vent()
    yield "cables", _cables()
    yield "strip_light", _strip_light()
    yield "circuit", _circuit()
    yield "noodle_sign", _noodle_sign()
    yield "cat_sign", _cat_sign()
    yield "tall_sign", _tall_sign()
    yield "screen", _screen()
    yield "vat", _vat()
