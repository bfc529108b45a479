"""The crosshair, the mark of a hit, and the direction that harm came from."""

import math
from collections import deque

from components.events import Died, Hurt
from components.units import Point
from game.client.ui import style
from game.client.ui.toolkit import Ui

_HIT_SECONDS = 0.2
_KILL_SECONDS = 0.45
_HARM_SECONDS = 0.7
_HARM_RADIUS = 78
_SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1))
_CORNERS = ((1, 1), (1, -1), (-1, 1), (-1, -1))


class Feedback:
    def __init__(self) -> None:
        self._hit_at = self._kill_at = -math.inf
        self._harm: deque[tuple[float, float]] = deque(maxlen=4)

    def add(self, event: Hurt | Died, own: int | None, now: float) -> None:
        if event.by == event.player:
            return
        if event.by == own:
            self._hit_at = now
            self._kill_at = now if isinstance(event, Died) else self._kill_at
        elif event.player == own and isinstance(event, Hurt):
            self._harm.append((now, math.atan2(event.dy, -event.dx)))

    def draw_harm(self, ui: Ui, fighter: Point, now: float) -> None:
        for at, angle in self._harm:
            if (left := 1 - (now - at) / _HARM_SECONDS) > 0:
                x, y = fighter[0] + _HARM_RADIUS * math.cos(angle), fighter[1] + _HARM_RADIUS * math.sin(angle)
                ui.arrow(x + math.cos(angle) * 2, y + math.sin(angle) * 2, 32, angle, style.faded(style.INK, left * 2))
                ui.arrow(x, y, 22, angle, style.faded(style.BAD, left * 2))

    def draw_crosshair(self, ui: Ui, now: float) -> None:
        x, y = ui.pointer
        for colour, extra in ((style.INK, 1.5), (style.TEXT, 0)):
            ui.circle(x, y, 1.7 + extra, colour)
            for dx, dy in _SIDES:
                ui.line(x + dx * 8, y + dy * 8, x + dx * 13, y + dy * 13, colour, 2.5 + 2 * extra)
        killed = now - self._kill_at < _KILL_SECONDS
        if killed or now - self._hit_at < _HIT_SECONDS:
            near = 9 + 22 * min(0.2, now - self._hit_at)
            far = near + (11 if killed else 6)
            for colour, width in ((style.INK, 6.5), (style.BAD if killed else style.ACCENT, 3.5)):
                for dx, dy in _CORNERS:
                    ui.line(x + dx * near, y + dy * near, x + dx * far, y + dy * far, colour, width)
