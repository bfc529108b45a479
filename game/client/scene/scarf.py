"""A fighter's scarf, which shows whether their dash is ready."""

from math import exp, hypot

from components.body import Motion
from game.client.scene.colours import INK, WHITE, Tint, blend, scarf_colour
from game.client.scene.frame_rows import FrameRows, ribbon_row

HALF_WIDTH = 0.125
BANDS = 3
MIDDLE_RATE = 24  # how quickly the middle follows the fighter
END_RATE = 11
TUCKED = 0.2  # tiles above the neck


class Scarf:
    """Longer with speed. Bright while the dash is ready, and a dull stub while it is not."""

    def __init__(self) -> None:
        self.dye(WHITE)
        self.colour = self._bright
        # From the neck.
        self._middle_x = 0.0
        self._middle_y = 0.0
        self.end_x = 0.0
        self._end_y = 0.0
        self._readiness = 1.0
        self._wave_phase = 0.0

    def dye(self, body: Tint) -> None:
        self._bright = scarf_colour(body)
        self._dull = blend(body, INK, 0.5)

    def tuck_in(self) -> None:
        """Behind the body, from where it streams out again as time passes."""
        self._middle_x = self.end_x = 0.0
        self._middle_y = TUCKED / 2
        self._end_y = TUCKED

    def draw(self, out: FrameRows, motion: Motion, facing: int, x: float, y: float, dt: float) -> None:
        """`x`, `y` is the neck."""
        ready = (motion.dashes > 0 and not motion.dash_cooldown) or motion.dash_timer > 0
        self.colour = self._bright if ready else self._dull
        quick = 1 - exp(-MIDDLE_RATE * dt)
        slow = 1 - exp(-END_RATE * dt)
        self._readiness += (ready - self._readiness) * quick

        # It streams out behind a moving fighter, and hangs at the back of a still one.
        speed = hypot(motion.vx, motion.vy)
        stillness = max(1 - speed / 8, 0)
        way_x = -motion.vx * 0.1 - facing * stillness
        way_y = -motion.vy * 0.1 + 0.15 * (1 - stillness)
        length = (1.3 + min(speed * 0.055, 1.6)) * (0.6 + 0.4 * self._readiness)
        stretch = length / (hypot(way_x, way_y) + 0.01)
        goal_x = way_x * stretch
        goal_y = way_y * stretch
        self._middle_x += (goal_x * 0.55 - self._middle_x) * quick
        self._middle_y += (goal_y * 0.55 + 0.12 * stillness - self._middle_y) * quick
        self.end_x += (goal_x - self.end_x) * slow
        self._end_y += (goal_y - 0.16 * stillness - self._end_y) * slow

        self._wave_phase += dt * (5 + speed)
        wave_height = 0.13 - 0.06 * stillness
        curve = (x, y, x + self._middle_x, y + self._middle_y, x + self.end_x, y + self._end_y)
        out.ribbons.append(ribbon_row(*curve, HALF_WIDTH, True, *self.colour, BANDS, wave_height, self._wave_phase))
