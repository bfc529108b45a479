"""A fighter's hook and its rope."""

from math import atan2, hypot, inf

from components.units import Point
from game.client.scene.colours import WHITE, Tint
from game.client.scene.frame_rows import FrameRows, ribbon_row, sprite_row

COLOUR: Tint = (0.95, 0.9, 0.8)
HALF_WIDTH = 0.05
BANDS_PER_TILE = 2.6
HOOK_SIZE = 1.1
REEL_TIME = 0.1


class Rope:
    def __init__(self, hook: bytes) -> None:
        self._hook = hook
        self._last_tip: Point = (0.0, 0.0)
        self._last_out_at = -inf

    def draw(self, out: FrameRows, x: float, y: float, tip: Point | None, taut: bool, now: float) -> None:
        """From the fighter at `x`, `y`. With no `tip`, a hook that was out a moment ago is reeled in."""
        if tip:
            self._last_tip = tip
            self._last_out_at = now
        share_out = 1 - (now - self._last_out_at) / REEL_TIME
        if share_out <= 0:
            return
        tip_x, tip_y = self._last_tip
        dx = (tip_x - x) * share_out
        dy = (tip_y - y) * share_out
        length = hypot(dx, dy)
        wave_height = 0 if taut else min(length * 0.035, 0.22)
        curve = (x, y, x + dx / 2, y + dy / 2, x + dx, y + dy)
        out.ribbons.append(
            ribbon_row(*curve, HALF_WIDTH, False, *COLOUR, length * BANDS_PER_TILE, wave_height, now * 50)
        )
        out.sprites.append(sprite_row(x + dx, y + dy, atan2(dy, dx), HOOK_SIZE, HOOK_SIZE, *WHITE, 1, self._hook))
