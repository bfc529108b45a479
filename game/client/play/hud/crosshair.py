"""The crosshair, as the player has set it."""

from components.units import Point
from game.client.ui import style
from game.client.ui.toolkit import Ui

REACH = 13  # from its middle to the end of an arm, at the usual size
_GAP = 8
_OUTLINE = 1.5
_SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1))
_DARK = 70  # a colour with no channel above this is outlined in white


def draw_crosshair(ui: Ui, place: Point, size: float, colour: str) -> None:
    x, y = place
    paint = style.rgba(colour)
    edge = style.TEXT if max(paint[:3]) < _DARK else style.INK
    near = _GAP * size
    far = REACH * size
    weight = size**0.5
    for ink, outline in ((edge, _OUTLINE), (paint, 0)):
        ui.circle(x, y, 1.7 * weight + outline, ink)
        for dx, dy in _SIDES:
            ui.line(x + dx * near, y + dy * near, x + dx * far, y + dy * far, ink, 2.5 * weight + 2 * outline)
