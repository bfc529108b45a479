"""Shows how far the hook reaches, and whether it would hold where it is aimed."""

import math
from typing import Literal, NamedTuple

from components.units import BODY_HALF, Point
from components.world.effects import effects_of, tuned
from game.client.practice.addon import PracticeAddon
from game.client.practice.match import PracticeMatch
from game.client.scene.atlas import Atlas
from game.client.scene.colours import INK, WHITE, Tint, tint
from game.client.scene.frame_rows import FrameRows, stroke_row
from game.client.shell.keys import Press

Catch = Literal["holds", "slips", "nothing"]

_COLOURS: dict[Catch, Tint] = {"holds": tint("#5fe3a1"), "slips": tint("#ff5d6c"), "nothing": WHITE}
_RING_DOTS = 72
_DOT = 0.1  # tiles, as are the rest
_RIM = 0.05
_DOT_GAP = 0.7
_CLEAR_OF_BODY = 2.0
_MARK = 0.26


class Throw(NamedTuple):
    catch: Catch
    distance: float


class HookGuide(PracticeAddon):
    def __init__(self, screen: PracticeMatch) -> None:
        super().__init__(screen)
        self.shown = True
        self.view.underlay = self._draw_in_world

    def on_press(self, press: Press) -> bool:
        if press.action == "guides":
            self.shown = not self.shown
        return press.action == "guides"

    def throw(self, place: Point, aim: float, reach: float) -> Throw:
        """As things stand now."""
        x, y = place
        dx = math.cos(aim)
        dy = math.sin(aim)
        session = self.session
        hit = session.match.arena.physics.cast(x, y, dx, dy, reach)
        throw = Throw("holds" if hit.holds_hook else "slips", hit.distance) if hit else Throw("nothing", reach)
        for number, other in session.snapshot.fighters.items():
            ahead = (other.motion.x - x) * dx + (other.motion.y - y) * dy
            aside = (other.motion.x - x) * dy - (other.motion.y - y) * dx
            is_in_line = 0 <= ahead < throw.distance + BODY_HALF and abs(aside) < 2 * BODY_HALF
            if number != session.player and is_in_line and session.rules.tuning.hook_hold_time:
                throw = Throw("holds", ahead)
        return throw

    def _reach(self, player: int) -> float:
        snapshot = self.session.snapshot
        effect = self.screen.hud.icons.effects.at(snapshot.tick, effects_of(snapshot.things, player))
        return tuned(self.session.rules.tuning, effect).hook_length

    def _draw_in_world(self, out: FrameRows, atlas: Atlas, now: float, dt: float) -> None:
        player = self.session.player
        place = self.view.position(player)
        if not self.shown or player is None or place is None or not (reach := self._reach(player)):
            return
        for step in range(_RING_DOTS):
            _draw_dot(out, place, step * math.tau / _RING_DOTS, reach, _DOT, WHITE)
        aim = self.screen.aim
        catch, distance = self.throw(place, aim, reach)
        for step in range(math.ceil((distance - _CLEAR_OF_BODY) / _DOT_GAP)):
            _draw_dot(out, place, aim, _CLEAR_OF_BODY + step * _DOT_GAP, _DOT, _COLOURS[catch])
        if catch != "nothing":
            _draw_dot(out, place, aim, distance, _MARK, _COLOURS[catch])


def _draw_dot(out: FrameRows, origin: Point, angle: float, distance: float, radius: float, colour: Tint) -> None:
    origin_x, origin_y = origin
    x = origin_x + distance * math.cos(angle)
    y = origin_y + distance * math.sin(angle)
    out.strokes.append(stroke_row(x, y, x, y, radius + _RIM, radius + _RIM, *INK, 0.5))
    out.strokes.append(stroke_row(x, y, x, y, radius, radius, *colour, 0.9))
