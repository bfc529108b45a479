"""The parts of a fighter. White takes the fighter's colour. Each is drawn round the middle of the body."""

from collections.abc import Iterator

from tools.assets.canvas import INK, WHITE, Shape, SpriteCanvas, overlap, union, without

SHADE = "#c3bcd6"
SIDES = (-1, 1)
EYE_GAP = 0.185
EYE_HEIGHT = 0.09


def _frame() -> SpriteCanvas:
    return SpriteCanvas(2.5, 2.5)


def _trunk(c: SpriteCanvas) -> Shape:
    return union(c.disc(0, 0.04, 0.51), c.oval(0, -0.14, 0.55, 0.38), melt=0.05)


def _body() -> SpriteCanvas:
    c = _frame()
    c.part(_trunk(c), WHITE, SHADE, depth=0.11, line=0.075)
    return c


def _scarf() -> SpriteCanvas:
    c = _frame()
    band = overlap(c.curve((-0.62, -0.14), (0, -0.44), (0.62, -0.14), 0.085), _trunk(c) - 0.035)
    c.part(band, WHITE, SHADE, depth=0.045, line=0.05)
    return c


def _foot() -> SpriteCanvas:
    c = _frame()
    boot = overlap(c.oval(0.02, -0.03, 0.21, 0.16) + 0.03, -0.06 - c.y) - 0.03
    c.part(boot, WHITE, SHADE, 0.04, line=0.06)
    return c


def _hand() -> SpriteCanvas:
    c = _frame()
    c.part(c.disc(0, 0, 0.11), WHITE, SHADE, 0.04)
    return c


def _eyes() -> SpriteCanvas:
    c = _frame()
    brow = 0.235 + 0.3 * abs(c.x) - 0.04  # slants inward, for a keen look
    whites = union(*(c.oval(side * EYE_GAP, EYE_HEIGHT, 0.165, 0.215) for side in SIDES))
    c.part(overlap(whites, c.y - brow), WHITE, line=0.04)
    return c


def _pupils() -> SpriteCanvas:
    c = _frame()
    for side in SIDES:
        c.fill(c.oval(side * (EYE_GAP - 0.015), EYE_HEIGHT - 0.015, 0.082, 0.115), INK)
        c.fill(c.disc(side * (EYE_GAP - 0.015) - 0.025, EYE_HEIGHT + 0.03, 0.028), WHITE)
    return c


def _eyes_shut() -> SpriteCanvas:
    c = _frame()
    for side in SIDES:
        c.fill(c.curve((side * 0.07, 0.06), (side * 0.2, -0.03), (side * 0.33, 0.08), 0.04), INK)
    return c


def _eyes_hurt() -> SpriteCanvas:
    c = _frame()
    for side in SIDES:
        c.fill(c.stroke([(side * 0.32, 0.22), (side * 0.09, 0.09), (side * 0.32, -0.03)], 0.048), INK)
    return c


def _crest_red() -> SpriteCanvas:
    c = _frame()
    for side in SIDES:
        c.part(c.curve((side * 0.3, 0.34), (side * 0.72, 0.48), (side * 0.56, 0.94), 0.15, 0.015), WHITE, SHADE)
    return c


def _crest_blue() -> SpriteCanvas:
    c = _frame()
    for side in SIDES:
        c.part(c.disc(side * 0.41, 0.5, 0.22), WHITE, SHADE, line=0.07)
        c.fill(c.disc(side * 0.41, 0.5, 0.11), "#7f86b8")
    return c


def _crest_cat() -> SpriteCanvas:
    c = _frame()
    for side in SIDES:
        ear = c.polygon((side * 0.1, 0.42), (side * 0.46, 0.84), (side * 0.46, 0.2))
        c.part(ear - 0.04, WHITE, line=0.07)
        c.fill(ear + 0.04, "#a98fb0")
    return c


def _crest_hare() -> SpriteCanvas:
    c = _frame()
    for root, pull, tip in (((-0.2, 0.4), (-0.25, 0.8), (-0.5, 0.92)), ((0.16, 0.4), (0.2, 0.7), (0.12, 1.0))):
        c.part(c.curve(root, pull, tip, 0.08, 0.14), WHITE, line=0.07)
        c.fill(c.curve(root, pull, tip, 0.01, 0.06), "#b59ab8")
    return c


def _crest_quiff() -> SpriteCanvas:
    c = _frame()
    quiff = union(
        c.curve((0.18, 0.4), (0.2, 0.75), (0.0, 0.92), 0.17, 0.02),
        c.curve((0, 0.4), (-0.1, 0.72), (-0.4, 0.8), 0.17, 0.02),
        c.curve((-0.2, 0.3), (-0.4, 0.55), (-0.68, 0.52), 0.17, 0.02),
    )
    c.part(quiff, "#d9d2e6", "#a9a0c2", line=0.07)
    return c


def _crest_feelers() -> SpriteCanvas:
    c = _frame()
    for side in SIDES:
        c.fill(c.curve((side * 0.15, 0.45), (side * 0.16, 0.75), (side * 0.36, 0.86), 0.045), INK)
        c.part(c.disc(side * 0.37, 0.87, 0.1), WHITE, SHADE, 0.04)
    return c


def _bubble() -> SpriteCanvas:
    c = _frame()
    ball = c.disc(0, 0.08, 0.98)
    c.fill(ball, WHITE, 0.16)
    c.fill(without(ball, ball + 0.05), WHITE, 0.85)
    c.fill(c.curve((-0.72, 0.4), (-0.58, 0.74), (-0.24, 0.84), 0.045), WHITE, 0.9)
    return c


def sprites() -> Iterator[tuple[str, SpriteCanvas]]:
    yield "body", _body()
    yield "scarf", _scarf()
    yield "foot", _foot()
    yield "hand", _hand()
    yield "bubble", _bubble()
    yield "eyes", _eyes()
    yield "pupils", _pupils()
    yield "eyes_shut", _eyes_shut()
    yield "eyes_hurt", _eyes_hurt()
    yield "crest_red", _crest_red()
    yield "crest_blue", _crest_blue()
    yield "crest_cat", _crest_cat()
    yield "crest_hare", _crest_hare()
    yield "crest_quiff", _crest_quiff()
    yield "crest_feelers", _crest_feelers()
