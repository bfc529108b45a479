"""The mark of a hit, and the direction that harm came from."""

import math
from collections import deque

from components.events import BY_RULE, Died, Hurt
from components.units import Point
from game.client.ui import style
from game.client.ui.toolkit import Ui

_HIT_SECONDS = 0.2
_KILL_SECONDS = 0.45
_HARM_SECONDS = 0.7
_HARM_RADIUS = 78
_CORNERS = ((1, 1), (1, -1), (-1, 1), (-1, -1))


class Feedback:
    def __init__(self) -> None:
        self._hit_at = -math.inf
        self._kill_at = -math.inf
        self._harm: deque[tuple[float, float]] = deque(maxlen=4)  # when, and from which angle

    def add(self, event: Hurt | Died, own: int | None, now: float) -> None:
        if event.by == event.player:
            return
        if event.by == own:
            self._hit_at = now
            if isinstance(event, Died):
                self._kill_at = now
        elif event.player == own and isinstance(event, Hurt) and event.weapon != BY_RULE:  # which has no direction
            self._harm.append((now, math.atan2(event.dy, -event.dx)))

    def draw_harm(self, ui: Ui, fighter: Point, now: float) -> None:
        fighter_x, fighter_y = fighter
        for at, angle in self._harm:
            life_left = 1 - (now - at) / _HARM_SECONDS
            if life_left <= 0:
                continue
            opacity = life_left * 2
            x = fighter_x + _HARM_RADIUS * math.cos(angle)
            y = fighter_y + _HARM_RADIUS * math.sin(angle)
            ui.arrow(x + math.cos(angle) * 2, y + math.sin(angle) * 2, 32, angle, style.faded(style.INK, opacity))
            ui.arrow(x, y, 22, angle, style.faded(style.BAD, opacity))

    def draw_hit(self, ui: Ui, crosshair_size: float, now: float) -> None:
        if now - self._kill_at < _KILL_SECONDS:
            self._draw_hit_mark(ui, now, crosshair_size, 11, style.BAD)
        elif now - self._hit_at < _HIT_SECONDS:
            self._draw_hit_mark(ui, now, crosshair_size, 6, style.ACCENT)

    def _draw_hit_mark(self, ui: Ui, now: float, size: float, length: float, colour: style.Rgba) -> None:
        """Four diagonal strokes that spread from the crosshair."""
        x, y = ui.pointer
        near = 9 * size + 22 * min(_HIT_SECONDS, now - self._hit_at)
        far = near + length
        for ink, width in ((style.INK, 6.5), (colour, 3.5)):
            for dx, dy in _CORNERS:
                ui.line(x + dx * near, y + dy * near, x + dx * far, y + dy * far, ink, width)
