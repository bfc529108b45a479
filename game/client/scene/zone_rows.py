"""The strokes and washes that a zone is drawn with."""

from math import ceil, cos, floor, tau

from components.layout import Area
from game.client.scene.bounds import Bounds
from game.client.scene.colours import INK, WHITE, Tint, blend, tint
from game.client.scene.frame_rows import FrameRows, stroke_row, wash_row
from game.client.scene.zone_looks import ZoneLook

Line = tuple[float, float, float, float]  # from, to

# In tiles.
RADIUS = 0.09
RIM = 0.06
CORNER = 1.2
TIMER_DROP = 0.4
MOTE_GAP = 1.3
MOTE_LENGTH = 0.45
MOTE_RISE = 3.5
TOOTH_GAP = 1.5
TOOTH_LENGTH = 0.9
SLEET_GAP = 3.6
SLEET_LENGTH = 0.8
SLEET_SPEED = 7  # a second

FLASHES = 2.0  # a second
FAINT = 0.4
STORM_DARKNESS = 0.72
STORM_OPACITY = 0.56


def edges_of(area: Area) -> Bounds:
    x, y, half_width, half_height = area
    return Bounds(x - half_width, y - half_height, x + half_width, y + half_height)


def draw_box(out: FrameRows, look: ZoneLook, now: float) -> None:
    """Light rises from its floor, between four corners. It flashes while contested, and flickers before it moves."""
    box = edges_of(look.area)
    colour = tint(look.colour)
    if look.is_faint:
        _draw_lines(out, _corners(box), colour, FAINT)
        return
    pulse = 0.5 + 0.5 * cos(now * FLASHES * tau)
    opacity = 0.35 + 0.65 * pulse if look.is_about_to_move else 1
    fill = tint(look.fill)
    if look.is_contested:
        colour = fill = blend(colour, WHITE, pulse)
    glow = opacity * (0.55 if look.is_held else 0.4)
    out.washes.append(wash_row(*box, *_multiplied(fill, glow), *_multiplied(fill, glow / 4)))
    _draw_lines(out, _sides(box), colour, opacity * 0.7, RADIUS / 3)
    _draw_motes(out, box, blend(fill, WHITE, 0.5), opacity, now * (2 if look.is_held else 1))
    _draw_lines(out, _corners(box), colour, opacity)
    if look.ticks_left:
        reach = max(look.area.half_width - TIMER_DROP, 0) * look.share_left
        y = box.top - TIMER_DROP
        _draw_lines(out, [(look.area.x - reach, y, look.area.x + reach, y)], WHITE, opacity, RADIUS * 0.6)


def draw_ring(out: FrameRows, look: ZoneLook, view: Bounds, now: float) -> None:
    """A storm lies over all that is outside it, and its edge has teeth. Only what is in view is drawn."""
    ring = edges_of(look.area)
    if ring.covers(view):
        return
    colour = tint(look.colour)
    storm = _multiplied(blend(colour, INK, STORM_DARKNESS), STORM_OPACITY)
    out.washes += [wash_row(*part, *storm, *storm) for part in _outside(ring, view)]
    out.strokes += [stroke_row(*streak, 0.01, RADIUS, *colour, 0.7) for streak in _sleet(ring, view, now)]
    seen = _within(ring, view)
    if seen.left >= seen.right or seen.bottom >= seen.top:
        return
    out.strokes += [stroke_row(*tooth, RADIUS * 1.6, 0.02, *colour, 0.9) for tooth in _teeth(seen, view, now)]
    _draw_lines(out, [side for side in _sides(seen) if _is_inside(side, view)], blend(colour, WHITE, 0.25), 1)


def _multiplied(colour: Tint, opacity: float) -> tuple[float, float, float, float]:
    red, green, blue = colour
    return red * opacity, green * opacity, blue * opacity, opacity


def _draw_lines(out: FrameRows, lines: list[Line], colour: Tint, opacity: float, radius: float = RADIUS) -> None:
    """With a dark rim, to stand out in any theme."""
    out.strokes += [stroke_row(*line, radius + RIM, radius + RIM, *INK, opacity * opacity) for line in lines]
    out.strokes += [stroke_row(*line, radius, radius, *colour, opacity) for line in lines]


def _sides(box: Bounds) -> list[Line]:
    left, bottom, right, top = box
    return [
        (left, bottom, left, top),
        (right, bottom, right, top),
        (left, bottom, right, bottom),
        (left, top, right, top),
    ]


def _corners(box: Bounds) -> list[Line]:
    arm = min(CORNER, (box.right - box.left) / 3, (box.top - box.bottom) / 3)
    lines = []
    for x, across in ((box.left, arm), (box.right, -arm)):
        for y, up in ((box.bottom, arm), (box.top, -arm)):
            lines += [(x, y, x + across, y), (x, y, x, y + up)]
    return lines


def _draw_motes(out: FrameRows, box: Bounds, colour: Tint, opacity: float, now: float) -> None:
    width = box.right - box.left
    rise = min(box.top - box.bottom - MOTE_LENGTH, MOTE_RISE)
    count = min(round(width / MOTE_GAP), 12)
    for mote in range(count):
        x = box.left + width * (mote + 0.5) / count
        age = (now * 0.45 + mote * 0.618) % 1
        y = box.bottom + rise * age
        out.strokes.append(stroke_row(x, y, x, y + MOTE_LENGTH, 0.02, 0.07, *colour, opacity * 3 * age * (1 - age)))


def _within(box: Bounds, view: Bounds) -> Bounds:
    """Each edge of the box, brought into the view."""
    left, right = (min(max(x, view.left), view.right) for x in (box.left, box.right))
    bottom, top = (min(max(y, view.bottom), view.top) for y in (box.bottom, box.top))
    return Bounds(left, bottom, right, top)


def _outside(ring: Bounds, view: Bounds) -> list[Bounds]:
    left, bottom, right, top = _within(ring, view)
    parts = (
        view._replace(right=left),
        view._replace(left=right),
        Bounds(left, view.bottom, right, bottom),
        Bounds(left, top, right, view.top),
    )
    return [part for part in parts if part.left < part.right and part.bottom < part.top]


def _is_inside(line: Line, view: Bounds) -> bool:
    from_x, from_y, to_x, to_y = line
    return view.holds((from_x + to_x) / 2, (from_y + to_y) / 2)


def _marks_along(start: float, end: float, gap: float, shift: float) -> list[float]:
    """Evenly spaced, and fixed to the world but for the shift."""
    return [step * gap + shift for step in range(ceil((start - shift) / gap), floor((end - shift) / gap) + 1)]


def _sleet(ring: Bounds, view: Bounds, now: float) -> list[Line]:
    """It tells the storm from a sky of the same colour."""
    gap = max(SLEET_GAP, (view.right - view.left) / 16)
    fallen = now * SLEET_SPEED
    streaks = []
    for x in _marks_along(view.left, view.right, gap, -fallen / 2):
        stagger = round((x + fallen / 2) / gap) * 0.618 * gap
        heights = _marks_along(view.bottom, view.top, gap, stagger - fallen)
        streaks += [
            (x + SLEET_LENGTH / 2, y + SLEET_LENGTH, x, y) for y in heights if not ring.holds(x, y, SLEET_LENGTH)
        ]
    return streaks


def _teeth(ring: Bounds, view: Bounds, now: float) -> list[Line]:
    """They run along each edge, and point outward."""
    gap = max(TOOTH_GAP, (view.right - view.left) / 60)
    teeth: list[Line] = []
    for x, way in ((ring.left, -TOOTH_LENGTH), (ring.right, TOOTH_LENGTH)):
        if view.left < x < view.right:
            teeth += [(x, y, x + way, y - TOOTH_LENGTH / 2) for y in _marks_along(ring.bottom, ring.top, gap, now)]
    for y, way in ((ring.bottom, -TOOTH_LENGTH), (ring.top, TOOTH_LENGTH)):
        if view.bottom < y < view.top:
            teeth += [(x, y, x - TOOTH_LENGTH / 2, y + way) for x in _marks_along(ring.left, ring.right, gap, now)]
    return teeth
