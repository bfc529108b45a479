"""The things that fighters use, other than weapons."""

import itertools
from collections.abc import Iterator

from tools.assets.canvas import INK, WHITE, Shape, SpriteCanvas, overlap, union, without

STEEL = "#dfe5f2"
STEEL_SHADE = "#97a1bd"
IRON = "#5d6485"
IRON_SHADE = "#414662"
WOOD = "#b8683a"
WOOD_SHADE = "#864527"
PALE_WOOD = "#f0b968"
PALE_WOOD_SHADE = "#c98a42"
GOLD = "#ffd45e"
GOLD_SHADE = "#e59a2e"


def _health() -> SpriteCanvas:
    c = SpriteCanvas(1.25, 1.25)
    lobes = [c.stroke([(side * 0.19, 0.14), (0, -0.32)], 0.235, 0.06) for side in (-1, 1)]
    c.fill(union(*lobes) - 0.115, WHITE)
    c.part(union(*lobes), "#ff4d6a", "#c92a55", 0.1, 0.06)
    c.fill(c.curve((-0.32, 0.14), (-0.3, 0.27), (-0.17, 0.28), 0.04), WHITE, 0.9)
    return c


def _armour() -> SpriteCanvas:
    c = SpriteCanvas(1.25, 1.25)
    shield = overlap(overlap(c.disc(-0.3, 0.14, 0.66), c.disc(0.3, 0.14, 0.66)), c.y - 0.41 + 0.3 * abs(c.x))
    c.fill(shield - 0.115, WHITE)
    c.part(shield, GOLD, GOLD_SHADE, 0.05, 0.06)
    c.fill(shield + 0.09, "#fff0b0")
    c.fill(overlap(shield + 0.09, -c.x), "#f5b13a")
    return c


def _crate() -> SpriteCanvas:
    """Planks in a nailed frame, with a diagonal brace. It fills its picture, so that it can stand on the ground."""
    c = SpriteCanvas(1, 1)
    outside = c.box(-0.44, -0.44, 0.44, 0.44, 0.04)
    opening = c.box(-0.29, -0.29, 0.29, 0.29)
    c.part(outside, WOOD, WOOD_SHADE)
    for x in (-0.1, 0.1):
        c.fill(overlap(opening, abs(c.x - x) - 0.012), WOOD_SHADE)
    c.fill(without(opening, c.moved(opening, 0, -0.08)), WOOD_SHADE)
    brace = overlap(outside, c.stroke([(-0.4, -0.4), (0.4, 0.4)], 0.065))
    c.part(brace, PALE_WOOD, PALE_WOOD_SHADE, 0.035, line=0.03)
    c.part(without(outside, opening), PALE_WOOD, PALE_WOOD_SHADE, 0.04, line=0.03)
    c.fill(c.stroke([(-0.24, 0.39), (0.1, 0.39)], 0.018), WHITE, 0.7)
    for x, y in itertools.product((-0.36, 0.36), repeat=2):
        c.fill(c.disc(x, y, 0.032), IRON_SHADE)
    return c


def _placeholder() -> SpriteCanvas:
    """For a thing that has no picture."""
    c = SpriteCanvas(1.25, 1.25)
    box = c.box(-0.36, -0.36, 0.36, 0.36, 0.1)
    c.fill(box - 0.115, WHITE)
    c.part(box, "#b98cff", "#8459d9", 0.08, 0.06)
    c.fill(union(c.oval(0, 0, 0.07, 0.26), c.oval(0, 0, 0.26, 0.07), melt=0.1), WHITE)
    return c


def _outline() -> SpriteCanvas:
    """The corners of a box, pale inside dark so that they show against any sky."""
    c = SpriteCanvas(1, 1)
    frame = abs(c.box(-0.43, -0.43, 0.43, 0.43, 0.06)) - 0.028
    gaps = union(abs(c.x) - 0.16, abs(c.y) - 0.16)
    c.part(without(frame, gaps), WHITE, line=0.03)
    return c


def _shell() -> SpriteCanvas:
    c = SpriteCanvas(1, 1)
    c.part(c.box(-0.42, -0.2, -0.2, 0.2, 0.05), IRON, line=0.07)
    c.part(c.oval(0.04, 0, 0.36, 0.29), WHITE, "#aab0c0", 0.1, 0.08)
    c.fill(overlap(c.oval(0.04, 0, 0.36, 0.29), abs(c.x + 0.02) - 0.05), INK, 0.7)
    return c


def _hook() -> SpriteCanvas:
    c = SpriteCanvas(1, 1)
    claws = [c.curve((0.18, 0), (0.1, side * 0.3), (-0.2, side * 0.29), 0.08, 0.02) for side in (-1, 1)]
    spike = c.stroke([(0.1, 0), (0.36, 0)], 0.11, 0.015)
    c.part(union(c.stroke([(-0.3, 0), (0.1, 0)], 0.06), spike, *claws), STEEL, STEEL_SHADE, 0.04)
    return c


def _flash() -> SpriteCanvas:
    c = SpriteCanvas(1.5, 1)
    upper_edge = [(-0.3, 0.42), (-0.25, 0.16), (0.2, 0.3), (0.08, 0.09)]
    lower_edge = [(x, -y) for x, y in reversed(upper_edge)]
    star = c.polygon((-0.7, 0), *upper_edge, (0.72, 0), *lower_edge)
    c.fill(star - 0.02, WHITE)
    return c


def _pole() -> SpriteCanvas:
    c = SpriteCanvas(0.75, 3)
    c.part(c.stroke([(0, -1.38), (0, 1.2)], 0.055), STEEL, STEEL_SHADE)
    c.part(c.disc(0, 1.28, 0.13), GOLD, GOLD_SHADE)
    return c


def _head(c: SpriteCanvas, x: float, *crest: Shape) -> Shape:
    eyes = union(*(c.oval(x + side * 0.1, -0.04, 0.05, 0.08) for side in (-1, 1)))
    return without(union(c.oval(x, -0.07, 0.28, 0.25), *crest), eyes)


def _red_flag() -> SpriteCanvas:
    """Dark and swallow-tailed, with horns."""
    c = SpriteCanvas(1.75, 1.25)
    c.part(c.polygon((-0.8, -0.52), (0.78, -0.52), (0.38, 0), (0.78, 0.52), (-0.8, 0.52)), "#e02f3c", "#a81c38", 0.12)
    horns = [
        c.curve((-0.22 + side * 0.14, 0), (-0.22 + side * 0.42, 0.1), (-0.22 + side * 0.3, 0.38), 0.085, 0.01)
        for side in (-1, 1)
    ]
    c.fill(_head(c, -0.22, *horns), WHITE)
    return c


def _blue_flag() -> SpriteCanvas:
    """Pale and round-ended, with round ears."""
    c = SpriteCanvas(1.75, 1.25)
    c.part(union(c.box(-0.8, -0.52, 0.26, 0.52), c.disc(0.26, 0, 0.52)), "#6cc8ff", "#3f9be8", 0.12)
    ears = [abs(c.disc(x, 0.15, 0.085)) - 0.035 for x in (-0.31, 0.11)]
    c.fill(_head(c, -0.1, *ears), "#1c3f8f")
    return c


def _stand() -> SpriteCanvas:
    c = SpriteCanvas(2, 0.5)
    c.part(c.polygon((-0.8, -0.2), (0.8, -0.2), (0.6, 0.04), (-0.6, 0.04)) - 0.02, "#c4c4d4", "#8f8fa8")
    c.part(c.box(-0.55, 0, 0.55, 0.14, 0.06), WHITE, line=0.05)
    return c


def sprites() -> Iterator[tuple[str, SpriteCanvas]]:
    yield "health", _health()
    yield "armour", _armour()
    yield "crate", _crate()
    yield "placeholder", _placeholder()
    yield "outline", _outline()
    yield "shell", _shell()
    yield "hook", _hook()
    yield "flash", _flash()
    yield "pole", _pole()
    yield "flag_red", _red_flag()
    yield "flag_blue", _blue_flag()
    yield "stand", _stand()
