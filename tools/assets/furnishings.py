"""What people put up in halls, towers and works: lamps, banners, bells and machinery."""

import math
from collections.abc import Iterator

import numpy as np

from tools.assets.canvas import WHITE, Shape, SpriteCanvas, overlap, union, without

IRON = "#6a6482"
IRON_SHADE = "#453e5e"
IRON_LIGHT = "#948fab"
WOOD = "#b98355"
WOOD_SHADE = "#86573f"
BRONZE = "#d39a48"
BRONZE_SHADE = "#9c6538"
BRONZE_LIGHT = "#f5d488"
COPPER = "#b9704f"
COPPER_SHADE = "#7f4444"
COPPER_LIGHT = "#e5a274"
STONE = "#a9a3bd"
STONE_SHADE = "#7a7396"
FIRE = "#ff9a3c"
FIRE_LIGHT = "#ffe98a"


def _iron(c: SpriteCanvas, shape: Shape) -> None:
    c.part(shape, IRON, IRON_SHADE, line=0)


def _wood(c: SpriteCanvas, shape: Shape) -> None:
    c.part(shape, WOOD, WOOD_SHADE, 0.08, line=0)


def _flame(c: SpriteCanvas, y: float, size: float) -> None:
    tongues = union(
        c.curve((0, y), (0.25 * size, y + 0.6 * size), (-0.08 * size, y + 1.25 * size), 0.42 * size, 0.01),
        c.stroke([(-0.2 * size, y), (-0.5 * size, y + 0.7 * size)], 0.28 * size, 0.01),
        c.stroke([(0.2 * size, y), (0.52 * size, y + 0.55 * size)], 0.28 * size, 0.01),
    )
    c.glow(c.disc(0, y + 0.4 * size, 0.3 * size), FIRE, 1.1 * size)
    c.fill(tongues, FIRE)
    c.fill(c.stroke([(0, y), (0.04 * size, y + 0.65 * size)], 0.26 * size, 0.02), FIRE_LIGHT)


def _chain() -> SpriteCanvas:
    c = SpriteCanvas(0.5, 1, 80)
    for y in (-0.25, 0.25):
        _iron(c, abs(c.box(-0.11, y - 0.17, 0.11, y + 0.17, 0.11)) - 0.04)
    for y in (-0.5, 0, 0.5):
        c.fill(c.stroke([(0, y - 0.12), (0, y + 0.12)], 0.045), IRON_LIGHT)
    return c


def _lantern() -> SpriteCanvas:
    c = SpriteCanvas(1.6, 1.6, 80)
    glass = c.polygon((-0.3, 0.3), (0.3, 0.3), (0.22, -0.3), (-0.22, -0.3))
    c.glow(c.disc(0, 0, 0.25), "#ffc866", 0.54)
    c.fill(glass, "#ffcf6b")
    c.fill(c.oval(0, -0.04, 0.12, 0.19), "#fffbe0")
    roof = c.polygon((-0.4, 0.3), (0, 0.58), (0.4, 0.3)) - 0.02
    c.fill(
        union(abs(glass) - 0.03, roof, c.box(-0.28, -0.4, 0.28, -0.3, 0.03), c.stroke([(0, 0.5), (0, 0.85)], 0.045)),
        IRON_SHADE,
    )
    return c


def _brazier() -> SpriteCanvas:
    c = SpriteCanvas(1.8, 2.2, 72)
    _flame(c, 0, 0.6)
    for way in (-1, 1):
        _iron(c, c.curve((way * 0.42, -1.12), (0, -0.75), (way * 0.15, -0.3), 0.06))
    _iron(c, overlap(c.oval(0, 0, 0.56, 0.42), c.y))
    c.fill(c.box(-0.62, -0.08, 0.62, 0.04, 0.05), IRON_LIGHT)
    return c


def _torch() -> SpriteCanvas:
    c = SpriteCanvas(1.3, 2, 72)
    _flame(c, 0.2, 0.42)
    _wood(c, c.stroke([(0, -1.05), (0, 0.1)], 0.055, 0.08))
    _iron(c, c.polygon((-0.24, 0.2), (0.24, 0.2), (0.1, -0.1), (-0.1, -0.1)) - 0.02)
    return c


def _banner() -> SpriteCanvas:
    """Grey, so that it can be given a side's colour."""
    c = SpriteCanvas(1.6, 3, 64)
    cloth = c.polygon((-0.56, 1.35), (0.56, 1.35), (0.56, -0.95), (0, -1.45), (-0.56, -0.95))
    c.fill(cloth, "#c4c4c4")
    c.fill(overlap(cloth, 0.25 - c.x), "#a8a8a8")
    c.fill(abs(cloth + 0.13) - 0.03, WHITE)
    diamond = c.polygon((0, 0.55), (0.28, 0.08), (0, -0.39), (-0.28, 0.08))
    c.fill(without(diamond, diamond + 0.09), WHITE)
    c.fill(
        union(c.stroke([(-0.7, 1.36), (0.7, 1.36)], 0.07), c.disc(-0.7, 1.36, 0.1), c.disc(0.7, 1.36, 0.1)), "#6e6e6e"
    )
    return c


def _bunting() -> SpriteCanvas:
    c = SpriteCanvas(4, 1.3, 64)
    c.fill(c.curve((-1.97, 0.62), (0, -0.5), (1.97, 0.62), 0.025), "#efe2cf")
    for index, x in enumerate(np.linspace(-1.5, 1.5, 6)):
        left, right = ((end, 0.06 + 0.56 * (end / 1.97) ** 2) for end in (x - 0.23, x + 0.23))
        colour = ("#f58a7a", "#ffd876", "#6fd0c4")[index % 3]
        c.fill(c.polygon(left, right, (x, (left[1] + right[1]) / 2 - 0.6)), colour)
    return c


def _bell() -> SpriteCanvas:
    c = SpriteCanvas(3, 3, 96)
    c.fill(abs(c.disc(0, 1.25, 0.2)) - 0.08, BRONZE_SHADE)
    _iron(c, union(c.stroke([(0, 0), (0.1, -1.2)], 0.07), c.disc(0.1, -1.24, 0.23)))
    skirt = c.polygon((-0.68, 0.4), (0.68, 0.4), (0.85, -0.45), (1.25, -0.95), (-1.25, -0.95), (-0.85, -0.45))
    bell = union(c.disc(0, 0.4, 0.72), skirt - 0.04)
    c.fill(bell, BRONZE)
    c.fill(without(bell, c.moved(bell, -0.35, 0)), BRONZE_SHADE)
    c.fill(c.curve((-0.3, 0.8), (-0.55, 0.55), (-0.58, -0.3), 0.07, 0.04), BRONZE_LIGHT)
    for y in (0.42, -0.5):
        c.fill(overlap(bell, abs(c.y - y) - 0.035), BRONZE_SHADE)
    c.part(c.box(-1.38, -1.1, 1.38, -0.86, 0.12), BRONZE_LIGHT, BRONZE, 0.08, line=0)
    return c


def _window() -> SpriteCanvas:
    c = SpriteCanvas(2.2, 4, 64)
    arch = union(c.box(-0.8, -1.7, 0.8, 0.45), overlap(c.disc(-0.7, 0.45, 1.5), c.disc(0.7, 0.45, 1.5)))
    c.part(arch - 0.2, STONE, STONE_SHADE, 0.1, line=0)
    rising = (c.x + c.y * 0.6) * 2
    falling = (c.x - c.y * 0.6) * 2
    panes = (np.floor(rising) + 2 * np.floor(falling)) % 3
    for index, colour in enumerate(("#7f9be0", "#b790dc", "#79c2cf")):
        c.fill(np.where(panes == index, arch, 1), colour)
    leads = np.minimum(abs(rising - np.round(rising)), abs(falling - np.round(falling))) / 2.3 - 0.02
    c.fill(overlap(arch, leads), IRON_SHADE)
    c.fill(c.disc(0, 0.75, 0.48), STONE_SHADE)
    c.fill(c.disc(0, 0.75, 0.38), "#f3cf86")
    c.fill(c.box(-0.05, -1.7, 0.05, 0.3), STONE_SHADE)
    c.part(c.box(-1.08, -1.98, 1.08, -1.72, 0.05), STONE, STONE_SHADE, line=0)
    return c


def _clock() -> SpriteCanvas:
    c = SpriteCanvas(3, 3, 64)
    c.part(c.disc(0, 0, 1.46), BRONZE, BRONZE_SHADE, 0.1, line=0)
    c.part(c.disc(0, 0, 1.24), "#e8dcc4", "#c9b8a6", 0.12, line=0)
    for hour, turn in enumerate(np.linspace(0, math.tau, 13)[:-1]):
        mark = [(reach * math.cos(turn), reach * math.sin(turn)) for reach in (0.98 if hour % 3 else 0.85, 1.1)]
        c.fill(c.stroke(mark, 0.04), IRON_SHADE)
    hands = union(c.stroke([(0, 0), (-0.5, 0.36)], 0.08, 0.04), c.stroke([(0, 0), (0.72, 0.52)], 0.06, 0.025))
    c.fill(union(hands, c.disc(0, 0, 0.13)), IRON_SHADE)
    return c


def _gear() -> SpriteCanvas:
    c = SpriteCanvas(3, 3, 64)
    angle = np.arctan2(c.y, c.x)
    wheel = c.disc(0, 0, 1.3) - np.clip(np.cos(angle * 12) * 0.35, -0.14, 0.14)
    holes = [c.disc(0.68 * math.cos(turn), 0.68 * math.sin(turn), 0.27) for turn in np.linspace(0, math.tau, 6)[:-1]]
    c.part(without(wheel, union(*holes)), IRON_LIGHT, IRON, 0.09, line=0)
    c.fill(abs(c.disc(0, 0, 1.04)) - 0.02, IRON)
    c.fill(c.disc(0, 0, 0.24), IRON_SHADE)
    c.fill(c.disc(0, 0, 0.1), IRON_LIGHT)
    return c


def _length_of_pipe(c: SpriteCanvas) -> None:
    c.fill(c.box(-0.22, -2, 0.22, 2), COPPER)
    c.fill(c.box(0.08, -2, 0.22, 2), COPPER_SHADE)
    c.fill(c.box(-0.15, -2, -0.08, 2), COPPER_LIGHT)
    c.part(c.box(-0.29, -0.07, 0.29, 0.07, 0.03), COPPER_LIGHT, COPPER_SHADE, 0.04, line=0)


def _pipe() -> SpriteCanvas:
    c = SpriteCanvas(0.7, 1, 80)
    _length_of_pipe(c)
    return c


def _valve() -> SpriteCanvas:
    c = SpriteCanvas(1.2, 1, 80)
    _length_of_pipe(c)
    spokes = [c.stroke([(-0.27, -0.27 * way), (0.27, 0.27 * way)], 0.035) for way in (-1, 1)]
    c.part(union(abs(c.disc(0, 0, 0.4)) - 0.06, *spokes, c.disc(0, 0, 0.11)), "#6fb5a8", "#427a80", 0.04, line=0)
    return c


def _girder() -> SpriteCanvas:
    c = SpriteCanvas(1, 1, 80)
    for way in (-1, 1):
        c.fill(c.stroke([(-0.36 * way, -0.5), (0.36 * way, 0.5)], 0.04), IRON_SHADE)
    for x in (-0.38, 0.38):
        c.fill(c.box(x - 0.07, -1, x + 0.07, 1), IRON)
        c.fill(c.disc(x, 0, 0.03), IRON_LIGHT)
    return c


def _crucible() -> SpriteCanvas:
    c = SpriteCanvas(2.6, 2.6, 64)
    melt = c.oval(0, 0.12, 0.8, 0.16)
    c.glow(c.stroke([(-0.55, 0.12), (0.55, 0.12)], 0.15), FIRE, 0.55)
    _iron(c, c.stroke([(-1, -0.25), (-1, 0.5), (0, 1.2), (1, 0.5), (1, -0.25)], 0.06))
    _iron(c, c.disc(0, 1.2, 0.14))
    c.fill(melt, FIRE_LIGHT)
    pot = c.polygon((-0.75, -0.1), (0.75, -0.1), (0.52, -1.05), (-0.52, -1.05)) - 0.18
    c.part(pot, IRON, IRON_SHADE, 0.22, line=0)
    c.fill(c.box(-1.04, -0.36, 1.04, -0.18, 0.06), IRON_LIGHT)
    c.fill(
        union(c.stroke([(-0.85, 0.08), (0.85, 0.08)], 0.05), c.stroke([(0.35, 0.05), (0.35, -0.5)], 0.08, 0.05)), FIRE
    )
    return c


def _crane_hook() -> SpriteCanvas:
    c = SpriteCanvas(1, 1.6, 72)
    bend = [(0.27 * math.cos(turn), 0.27 * math.sin(turn) - 0.4) for turn in np.linspace(1.8, 6.6, 14)]
    c.part(c.stroke([(0, 0.2), *bend], 0.11, 0.04), IRON_LIGHT, IRON, line=0)
    c.part(c.box(-0.3, 0.1, 0.3, 0.8, 0.2), BRONZE, BRONZE_SHADE, line=0)
    c.fill(c.disc(0, 0.47, 0.1), IRON_SHADE)
    return c


def _furnace() -> SpriteCanvas:
    c = SpriteCanvas(3, 3, 64)
    _iron(c, union(c.box(-0.35, 0.5, 0.35, 1.4), c.box(-0.48, 1.25, 0.48, 1.48, 0.05)))
    oven = union(c.disc(0, -0.5, 1.3), c.box(-1.3, -1.6, 1.3, -0.5))
    c.part(oven, COPPER, COPPER_SHADE, 0.2, line=0)
    course = np.floor(c.y / 0.36)
    joints = np.minimum(abs((c.y + 0.18) % 0.36 - 0.18), abs((c.x + course * 0.33) % 0.66 - 0.33)) - 0.018
    c.fill(overlap(oven, joints), COPPER_SHADE)
    mouth = union(c.disc(0, -0.65, 0.62), c.box(-0.62, -1.25, 0.62, -0.65))
    c.glow(mouth, FIRE, 0.6)
    c.fill(mouth - 0.1, IRON_SHADE)
    c.fill(mouth, FIRE)
    c.fill(overlap(mouth, c.oval(0, -1.25, 0.5, 0.7)), FIRE_LIGHT)
    c.fill(overlap(mouth, abs((c.x + 0.15) % 0.3 - 0.15) - 0.035), IRON_SHADE)
    return c


def _anvil() -> SpriteCanvas:
    c = SpriteCanvas(1.8, 1, 72)
    horn = c.polygon((-0.85, 0.42), (-0.2, 0.42), (-0.2, 0.05))
    _iron(
        c,
        union(
            c.box(-0.35, 0.14, 0.8, 0.44, 0.03),
            horn,
            c.box(-0.1, -0.4, 0.35, 0.2),
            c.box(-0.42, -0.55, 0.66, -0.3),
            melt=0.12,
        ),
    )
    c.fill(c.stroke([(-0.72, 0.41), (0.76, 0.41)], 0.035), IRON_LIGHT)
    return c


def _barrel() -> SpriteCanvas:
    c = SpriteCanvas(1.2, 1.3, 72)
    staves = overlap(c.oval(0, -0.02, 0.54, 1.1), abs(c.y + 0.02) - 0.63)
    c.fill(staves, WOOD)
    c.fill(without(staves, c.moved(staves, -0.2, 0)), WOOD_SHADE)
    c.fill(overlap(staves, abs(c.oval(0, -0.02, 0.19, 1.1)) - 0.015), WOOD_SHADE)
    for y in (-0.36, 0.34):
        c.fill(overlap(staves - 0.02, abs(c.y - y) - 0.06), IRON_SHADE)
    return c


def _signpost(way: int) -> SpriteCanvas:
    c = SpriteCanvas(1.6, 1.7, 72)
    c.fill(c.box(-0.08, -0.9, 0.08, 0.8, 0.03), WOOD_SHADE)
    outline = ((-0.66, 0.66), (0.42, 0.66), (0.74, 0.35), (0.42, 0.04), (-0.66, 0.04))
    _wood(c, c.polygon(*((x * way, y) for x, y in outline)) - 0.03)
    head = c.stroke([(0.18 * way, 0.53), (0.4 * way, 0.37), (0.18 * way, 0.21)], 0.045)
    c.fill(union(head, c.stroke([(-0.45 * way, 0.37), (0.36 * way, 0.37)], 0.045)), "#fff1d6")
    return c


def _fence() -> SpriteCanvas:
    c = SpriteCanvas(2, 1, 64)
    for y in (-0.22, 0.14):
        c.fill(c.box(-1.1, y - 0.06, 1.1, y + 0.06), WOOD_SHADE)
    for x in (-0.75, -0.25, 0.25, 0.75):
        _wood(c, c.polygon((x - 0.11, -0.6), (x - 0.11, 0.32), (x, 0.47), (x + 0.11, 0.32), (x + 0.11, -0.6)))
    return c


def _molten() -> SpriteCanvas:
    """A tile's picture, which meets itself at the sides."""
    c = SpriteCanvas(1, 1, 128)
    surface = c.y - 0.38 - 0.04 * np.cos(c.x * 2 * np.pi)
    c.fill(surface, "#f0402a")
    for depth, colour in ((0.62, "#ff6a2a"), (0.36, FIRE), (0.13, FIRE_LIGHT)):
        c.fill(overlap(surface, -surface - depth), colour)
    c.fill(union(c.disc(-0.2, -0.08, 0.06), c.disc(0.24, -0.3, 0.04)), FIRE_LIGHT, 0.7)
    return c


def sprites() -> Iterator[tuple[str, SpriteCanvas]]:
    yield "chain", _chain()
    yield "lantern", _lantern()
    yield "brazier", _brazier()
    yield "torch", _torch()
    yield "banner", _banner()
    yield "bunting", _bunting()
    yield "bell", _bell()
    yield "window", _window()
    yield "clock", _clock()
    yield "gear", _gear()
    yield "pipe", _pipe()
    yield "valve", _valve()
    yield "girder", _girder()
    yield "crucible", _crucible()
    yield "crane_hook", _crane_hook()
    yield "furnace", _furnace()
    yield "molten", _molten()
    yield "anvil", _anvil()
    yield "barrel", _barrel()
    yield "sign_left", _signpost(-1)
    yield "sign_right", _signpost(1)
    yield "fence", _fence()
