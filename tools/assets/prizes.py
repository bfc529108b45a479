"""Things that a mode's rules give a meaning: a ball to carry, a coin to collect and a core to break."""

import math
from collections.abc import Iterator

from tools.assets.canvas import WHITE, SpriteCanvas, overlap, without


def _ball() -> SpriteCanvas:
    c = SpriteCanvas(1.2, 1.2)
    ball = c.disc(0, 0, 0.46)
    c.fill(ball - 0.12, WHITE)
    c.part(ball, "#b57bff", "#7b48d6", 0.1)
    corners = [(math.tau * (corner / 10 + 0.25), 0.14 if corner % 2 else 0.32) for corner in range(10)]
    c.fill(c.polygon(*((reach * math.cos(turn), reach * math.sin(turn)) for turn, reach in corners)) - 0.015, WHITE)
    return c


def _coin() -> SpriteCanvas:
    c = SpriteCanvas(1, 1)
    coin = c.oval(0, 0, 0.36, 0.42)
    c.part(coin, "#ffd83d", "#e09a24", 0.07)
    c.fill(without(coin + 0.09, coin + 0.125), "#c9821a")
    c.fill(c.box(-0.04, -0.17, 0.04, 0.17, 0.04), "#c9821a")
    c.fill(c.curve((-0.27, 0.12), (-0.24, 0.29), (-0.1, 0.35), 0.025), WHITE, 0.9)
    return c


def _core() -> SpriteCanvas:
    c = SpriteCanvas(1.6, 1.6)
    gem = c.polygon((0, 0.6), (0.42, 0.1), (0, -0.6), (-0.42, 0.1))
    c.glow(gem, "#7dfff0", 0.3)
    c.part(gem, "#4fe3d2")
    c.fill(overlap(gem, -c.x), "#1fa3b3")
    c.fill(overlap(gem, 0.1 - c.y), WHITE, 0.35)
    for side in (-1, 1):
        c.part(c.curve((side * 0.42, 0.56), (side * 0.92, 0), (side * 0.42, -0.56), 0.06), "#aab2cc", "#6f7797", 0.04)
    return c


def sprites() -> Iterator[tuple[str, SpriteCanvas]]:
    yield "ball", _ball()
    yield "coin", _coin()
    yield "core", _core()
