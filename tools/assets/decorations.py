"""Plants, stones and fossils. They have no ink outline, which keeps them behind the action."""

import math
from collections.abc import Iterator

import numpy as np

from tools.assets.canvas import WHITE, SpriteCanvas, overlap, union, without

LEAF = "#56b04c"
LEAF_LIGHT = "#86d457"
LEAF_DARK = "#368a4c"
SNOW = "#f2f8ff"
SNOW_SHADE = "#b5c9ee"
GREY = "#c9c9d6"


def _foliage(c: SpriteCanvas, clumps: list[tuple[float, float, float]]) -> None:
    for x, y, radius in clumps:
        turns = np.linspace(0, math.tau, 8)[:-1] + x * 5
        puffs = [c.disc(x + math.cos(t) * radius * 0.62, y + math.sin(t) * radius * 0.52, radius * 0.42) for t in turns]
        clump = union(c.disc(x, y, radius * 0.7), *puffs)
        c.fill(clump, LEAF_DARK)
        c.fill(overlap(clump, c.moved(clump, -0.08 * radius, 0.25 * radius)), LEAF)
        c.fill(without(clump, c.moved(clump, 0.1 * radius, -0.24 * radius)), LEAF_LIGHT)


def _tree() -> SpriteCanvas:
    c = SpriteCanvas(4.5, 5, 64)
    trunk = union(
        c.curve((0, -2.6), (0.25, -1.2), (-0.1, 0.6), 0.24, 0.12),
        c.curve((0.1, -1.1), (0.7, -0.8), (1.0, 0.1), 0.12, 0.07),
        c.curve((0.05, -0.8), (-0.7, -0.5), (-1.0, 0.2), 0.11, 0.07),
        c.oval(0, -2.55, 0.5, 0.15),
        melt=0.2,
    )
    c.part(trunk, "#8d6449", "#6b4a40", 0.2, line=0)
    _foliage(c, [(0.1, 1.25, 1.25), (-1.1, 0.45, 1.0), (1.15, 0.35, 0.98), (0.05, 0.3, 0.85)])
    return c


def _bush() -> SpriteCanvas:
    c = SpriteCanvas(2.25, 1.1, 80)
    _foliage(c, [(0, -0.15, 0.68), (-0.6, -0.38, 0.48), (0.58, -0.36, 0.5)])
    return c


def _tuft() -> SpriteCanvas:
    c = SpriteCanvas(1.25, 1, 64)
    for lean, height, colour in ((-0.5, 0.05, GREY), (0.28, 0.36, GREY), (-0.16, 0.44, WHITE), (0.52, -0.02, WHITE)):
        c.fill(c.curve((lean * 0.4, -0.52), (lean * 0.45, height - 0.2), (lean, height), 0.1, 0.01), colour)
    return c


def _flower(petal: str, heart: str) -> SpriteCanvas:
    c = SpriteCanvas(0.9, 1, 80)
    for x, y, size in ((-0.16, 0.24, 0.1), (0.22, -0.08, 0.08)):
        c.fill(c.curve((x * 0.3, -0.5), (x * 0.2, y - 0.2), (x, y), 0.03), LEAF_DARK)
        for turn in np.linspace(0, math.tau, 6)[:-1] + 0.3:
            c.fill(c.disc(x + math.cos(turn) * size * 1.3, y + math.sin(turn) * size * 1.3, size), petal)
        c.fill(c.disc(x, y, size * 0.8), heart)
    return c


def _mushroom() -> SpriteCanvas:
    c = SpriteCanvas(1.25, 1, 80)
    for x, y, size in ((-0.14, 0.06, 0.4), (0.36, -0.24, 0.23)):
        c.part(c.stroke([(x, -0.5), (x, y)], size * 0.3, size * 0.22), "#fff1d6", "#dcc3a0", 0.08, line=0)
        cap = overlap(c.oval(x, y, size, size * 0.9) + 0.04, y + 0.02 - c.y) - 0.04
        c.part(cap, "#f59a4a", "#d0703c", 0.06, line=0)
        for dx, dy, spot in ((-0.45, 0.35, 0.15), (0.1, 0.6, 0.13), (0.5, 0.28, 0.11)):
            c.fill(c.disc(x + dx * size, y + dy * size, spot * size), "#fff1d6")
    return c


def _vine() -> SpriteCanvas:
    c = SpriteCanvas(1, 3, 64)
    path = [(0.1 * math.sin(y * 3.2), y) for y in np.linspace(1.5, -1.3, 20)]
    c.fill(c.stroke(path, 0.05, 0.025), LEAF_DARK)
    for index, (x, y) in enumerate(path[1::2]):
        side = 1 if index % 2 else -1
        size = 1 - index * 0.04
        leaf = c.stroke([(x + side * 0.12, y), (x + side * 0.3 * size, y - 0.18)], 0.12 * size, 0.02)
        c.fill(leaf, LEAF if index % 3 else LEAF_LIGHT)
    return c


def _boulder() -> SpriteCanvas:
    c = SpriteCanvas(1.9, 1, 64)
    big = c.polygon((-0.8, -0.5), (-0.62, 0.12), (-0.2, 0.4), (0.25, 0.22), (0.5, -0.5)) - 0.06
    c.fill(big, "#b4b0c6")
    c.fill(overlap(big, c.polygon((-1, -0.6), (-1, 0.6), (0.3, 0.6), (-0.1, 0.05), (-0.3, -0.6))), WHITE)
    c.part(c.polygon((0.25, -0.5), (0.4, -0.18), (0.7, -0.2), (0.84, -0.5)) - 0.05, "#e4e2ee", "#b4b0c6", 0.16, line=0)
    return c


def _cactus() -> SpriteCanvas:
    c = SpriteCanvas(2, 3, 64)
    limbs = [
        c.stroke([(0, -1.6), (0, 1.15)], 0.26),
        c.curve((0, -0.45), (-0.78, -0.55), (-0.68, 0.45), 0.18),
        c.curve((0, -0.05), (0.76, -0.1), (0.66, 0.8), 0.17),
    ]
    plant = union(*limbs, melt=0.06)
    c.fill(plant, "#2f6660")
    c.fill(without(plant, c.moved(plant, -0.13, -0.05)), "#6aa66b")
    c.fill(c.stroke([(-0.06, -1.5), (-0.06, 1.1)], 0.02), "#24504f")
    c.fill(union(c.disc(0.6, 1.0, 0.09), c.disc(0.74, 1.0, 0.09), c.disc(0.67, 1.08, 0.09)), "#ffc4d6")
    return c


def _acacia() -> SpriteCanvas:
    c = SpriteCanvas(4, 4, 64)
    boughs = [
        c.curve((0, -2.1), (0.4, -0.8), (-0.2, 0.9), 0.24, 0.06),
        c.curve((0.15, -0.8), (1.0, -0.5), (1.1, 0.5), 0.12, 0.04),
        c.curve((0.1, -0.4), (-0.9, -0.3), (-1.1, 0.3), 0.1, 0.04),
    ]
    c.fill(union(*boughs, melt=0.15), "#4a2340")
    for x, y, reach in ((-1.1, 0.4, 0.8), (1.1, 0.65, 0.85), (-0.15, 1.25, 1.25)):
        crown = union(c.oval(x, y, reach, 0.2), c.oval(x - 0.15, y + 0.18, reach * 0.6, 0.26), melt=0.1)
        c.fill(crown, "#8c3350")
        c.fill(without(crown, c.moved(crown, -0.06, -0.15)), "#e8704f")
    return c


def _pine() -> SpriteCanvas:
    c = SpriteCanvas(3, 5, 64)
    c.fill(c.box(-0.16, -2.5, 0.16, -1), "#33294f")
    for base, reach, height in ((-1.8, 1.32, 1.9), (-0.8, 1.08, 1.7), (0.15, 0.82, 1.5), (1.05, 0.54, 1.3)):
        tier = c.polygon((-reach, base), (0, base - 0.12), (reach, base), (0, base + height)) - 0.07
        c.fill(tier, "#2a7482")
        c.fill(overlap(tier, -c.x), "#1f5570")
        snow = overlap(tier - 0.02, base + 0.42 + 0.1 * np.cos(c.x * 11) - 0.12 * abs(c.x) - c.y)
        c.fill(snow, SNOW)
        c.fill(overlap(snow, 0.08 - c.x), SNOW_SHADE)
    return c


def _snowman() -> SpriteCanvas:
    c = SpriteCanvas(1.5, 1.5, 80)
    for side in (-1, 1):
        c.fill(c.stroke([(0, -0.25), (side * 0.62, 0.1)], 0.03), "#6b4a52")
    c.part(union(c.disc(0, -0.42, 0.38), c.disc(0, 0.1, 0.26)), SNOW, SNOW_SHADE, 0.1, line=0)
    c.fill(union(c.box(-0.17, 0.3, 0.17, 0.62, 0.03), c.box(-0.28, 0.28, 0.28, 0.35, 0.03)), "#33294f")
    c.fill(union(c.disc(-0.08, 0.16, 0.03), c.disc(0.1, 0.16, 0.03), c.disc(0.02, -0.3, 0.035)), "#33294f")
    c.fill(c.stroke([(0.02, 0.06), (0.3, 0.03)], 0.045, 0.01), "#ff8a3d")
    return c


def _crystal() -> SpriteCanvas:
    c = SpriteCanvas(1.25, 1.25, 80)
    for root, (x, y), half in ((-0.12, (-0.5, 0.1), 0.13), (0.15, (0.52, 0.0), 0.12), (0, (0.06, 0.58), 0.18)):
        shoulder_x = root + (x - root) * 0.78
        shoulder_y = -0.65 + (y + 0.65) * 0.78
        left_side = [(root - half, -0.65), (shoulder_x - half, shoulder_y)]
        right_side = [(x, y), (shoulder_x + half, shoulder_y), (root + half, -0.65)]
        c.fill(c.polygon(*left_side, *right_side), WHITE)
        c.fill(c.polygon((root, -0.65), *right_side), "#a9a9d0")
    return c


def _drips() -> SpriteCanvas:
    c = SpriteCanvas(1.25, 1.25, 80)
    for x, tip, half in ((-0.33, 0.0, 0.13), (0.34, 0.14, 0.12), (0, -0.54, 0.17)):
        drip = c.stroke([(x, 0.62), (x, tip)], half, 0.035)
        c.fill(drip, WHITE)
        c.fill(overlap(drip, x + 0.02 - c.x), "#bcc0dc")
    return c


def _stones() -> SpriteCanvas:
    c = SpriteCanvas(1.4, 1, 64)
    for x, y, rx, ry in ((-0.22, 0.1, 0.42, 0.3), (0.42, -0.2, 0.22, 0.17), (0.44, 0.27, 0.11, 0.09)):
        c.part(c.box(x - rx, y - ry, x + rx, y + ry, ry * 0.9), WHITE, GREY, ry * 0.4, line=0)
    return c


def _ammonite() -> SpriteCanvas:
    c = SpriteCanvas(1.25, 1.25, 64)
    coil = []
    for turn in np.arange(2, 13.4, 0.2):
        radius = 0.035 * math.exp(turn * 0.19)
        coil.append((radius * math.cos(turn), radius * math.sin(turn)))
    c.fill(c.stroke(coil, 0.015, 0.11), WHITE)
    return c


def _fishbone() -> SpriteCanvas:
    c = SpriteCanvas(2.25, 1, 64)
    head = without(overlap(c.oval(0.5, 0, 0.52, 0.32), 0.52 - c.x), c.disc(0.72, 0.07, 0.07))
    ribs = [
        c.curve((x - 0.1, -reach), (x + 0.1, 0), (x - 0.1, reach), 0.04)
        for x, reach in ((0.32, 0.34), (0.06, 0.3), (-0.2, 0.24), (-0.44, 0.16))
    ]
    tail = c.polygon((-0.7, 0), (-1.02, 0.28), (-0.94, 0), (-1.02, -0.28)) - 0.02
    spine = c.stroke([(-0.75, 0), (0.55, 0)], 0.045)
    c.fill(union(head, tail, spine, *ribs), WHITE)
    return c


def sprites() -> Iterator[tuple[str, SpriteCanvas]]:
    yield "tree", _tree()
    yield "bush", _bush()
    yield "tuft", _tuft()
    yield "vine", _vine()
    yield "mushroom", _mushroom()
    yield "daisy", _flower(WHITE, "#ffc933")
    yield "aster", _flower("#d9a6ff", "#fff3b0")
    yield "cactus", _cactus()
    yield "acacia", _acacia()
    yield "boulder", _boulder()
    yield "pine", _pine()
    yield "snowman", _snowman()
    yield "crystal", _crystal()
    yield "drips", _drips()
    yield "stones", _stones()
    yield "ammonite", _ammonite()
    yield "fishbone", _fishbone()
