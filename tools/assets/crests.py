"""What characters wear on their heads. Each keeps its own colours, and stands on the middle of its lower edge."""

import math
from collections.abc import Iterator

from tools.assets.canvas import INK, WHITE, SpriteCanvas, overlap, union, without

GOLD = "#ffd23e"
GOLD_SHADE = "#e09a22"


def _frame() -> SpriteCanvas:
    return SpriteCanvas(1.5, 1.2)


def _bristles() -> SpriteCanvas:
    c = _frame()
    tips = ((-0.52, 0.02), (-0.33, 0.27), (-0.06, 0.38), (0.22, 0.31), (0.45, 0.1))
    spikes = (c.stroke([(x * 0.45, -0.28), (x, y)], 0.13, 0.012) for x, y in tips)
    c.part(without(union(*spikes), c.disc(0, -0.82, 0.53)), "#e8452c", "#a82a22")
    return c


def _banana() -> SpriteCanvas:
    c = _frame()
    c.part(c.stroke([(0, 0.1), (0.05, 0.33)], 0.05), "#7a4b25")
    flaps = (c.curve((0, 0.08), (side * 0.14, -0.36), (side * 0.52, -0.2), 0.12, 0.04) for side in (-1, 1))
    c.part(union(*flaps), "#ffe14a", "#e0a92a")
    c.part(c.curve((0, 0.1), (0.02, -0.1), (0.05, -0.32), 0.11, 0.06), "#fff08a", "#ffd23e", line=0.04)
    return c


def _plume() -> SpriteCanvas:
    c = _frame()
    for pull, tip in (((-0.1, 0), (-0.58, -0.1)), ((0.05, 0.25), (-0.54, 0.17)), ((0.32, 0.3), (-0.28, 0.4))):
        c.part(c.curve((0.1, -0.28), pull, tip, 0.1, 0.025), WHITE, "#b9c6de", depth=0.04)
    c.part(c.oval(0.1, -0.28, 0.28, 0.1), "#3b4a73", "#28324f")
    return c


def _crown() -> SpriteCanvas:
    c = _frame()
    points = ((-0.42, 0.17), (0, 0.28), (0.42, 0.17))
    left, middle, right = points
    crown = c.polygon((-0.32, -0.28), left, (-0.17, -0.04), middle, (0.17, -0.04), right, (0.32, -0.28))
    c.part(union(crown - 0.02, *(c.disc(x, y, 0.06) for x, y in points)), GOLD, GOLD_SHADE)
    c.part(c.disc(0, -0.13, 0.07), "#ff4f8b", line=0.03)
    return c


def _feathers() -> SpriteCanvas:
    c = _frame()
    for tip, colour, shade in (
        ((-0.38, 0.12), "#38a8ff", "#2673d1"),
        ((0.38, 0.12), GOLD, GOLD_SHADE),
        ((0, 0.28), "#ff4545", "#c22637"),
    ):
        x, _ = tip
        c.part(c.curve((x * 0.2, -0.32), (x * 0.3, 0), tip, 0.05, 0.14), colour, shade)
    return c


def _toadstool() -> SpriteCanvas:
    c = _frame()
    c.part(c.box(-0.15, -0.36, 0.15, 0, 0.06), "#fff3d9", "#d9c39a")
    cap = overlap(c.oval(0, -0.14, 0.52, 0.44) + 0.05, -0.1 - c.y) - 0.05
    c.part(cap, "#f23d3d", "#b82434")
    for spot in ((-0.28, 0.02, 0.08), (0.02, 0.15, 0.09), (0.3, 0, 0.07)):
        c.fill(c.disc(*spot), WHITE)
    return c


def _mortarboard() -> SpriteCanvas:
    c = _frame()
    c.part(c.box(-0.29, -0.28, 0.29, 0.05, 0.08), "#4a4670", "#332f55")
    c.part(c.polygon((-0.54, 0.1), (0, 0.27), (0.54, 0.1), (0, -0.07)) - 0.02, "#6c679e", "#4a4670")
    cord = c.stroke([(0, 0.11), (-0.42, 0.03), (-0.44, -0.12)], 0.022)
    c.part(union(cord, c.oval(-0.44, -0.17, 0.05, 0.09)), GOLD, line=0.025)
    return c


def _helmet() -> SpriteCanvas:
    c = _frame()
    c.part(c.stroke([(0, 0.1), (0, 0.36)], 0.08, 0.015), GOLD, GOLD_SHADE)
    c.part(overlap(c.oval(0, -0.24, 0.44, 0.42), -0.24 - c.y), "#cdd6e6", "#8e9bb0")
    c.part(c.box(-0.5, -0.3, 0.5, -0.2, 0.05), "#8e9bb0", line=0.045)
    for x in (-0.3, 0, 0.3):
        c.fill(c.disc(x, -0.25, 0.025), INK)
    return c


def _top_hat() -> SpriteCanvas:
    c = _frame()
    tube = c.polygon((-0.25, -0.3), (-0.3, 0.3), (0.3, 0.3), (0.25, -0.3)) - 0.02
    c.part(tube, "#57527f", "#3a365c")
    c.fill(overlap(tube, abs(c.y + 0.14) - 0.07), "#ff5d6c")
    c.part(c.box(-0.48, -0.34, 0.48, -0.24, 0.05), "#57527f")
    return c


def _shell() -> SpriteCanvas:
    c = _frame()
    c.part(union(c.disc(-0.05, 0.03, 0.37), c.oval(0.2, -0.22, 0.32, 0.13), melt=0.08), "#ffcf8a", "#d9914a")
    angles = [step * math.pi / 10 for step in range(36)]
    whorl = [(-0.05 + 0.024 * angle * math.cos(angle), 0.03 + 0.024 * angle * math.sin(angle)) for angle in angles]
    c.fill(c.stroke(whorl, 0.028), "#8a4a26")
    return c


def sprites() -> Iterator[tuple[str, SpriteCanvas]]:
    yield "crest_bristles", _bristles()
    yield "crest_banana", _banana()
    yield "crest_plume", _plume()
    yield "crest_crown", _crown()
    yield "crest_feathers", _feathers()
    yield "crest_toadstool", _toadstool()
    yield "crest_mortarboard", _mortarboard()
    yield "crest_helmet", _helmet()
    yield "crest_top_hat", _top_hat()
    yield "crest_shell", _shell()
