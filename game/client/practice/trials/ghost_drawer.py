"""A ghost in the world: a pale fighter, and the line that it takes."""

from functools import cached_property
from itertools import pairwise
from math import dist
from typing import NamedTuple

from components.body import HOOK_ON_WALL, PRECISION, has_leapt
from components.command import Command, aim_radians
from components.snapshot import FighterView
from components.units import Point
from game.client.scene.atlas import Atlas
from game.client.scene.bounds import Bounds
from game.client.scene.colours import INK, Rgb, tint
from game.client.scene.crests import headwear
from game.client.scene.fighter_animation import FighterAnimation
from game.client.scene.fighter_sprites import FIGHTER_SPRITES, as_hat
from game.client.scene.frame_rows import FrameRows, stroke_row
from game.client.scene.interpolation import HOOK_OUT
from game.trials.ghost import Ghost, GhostPose

OPACITY = 0.6
_ROPE = 0.05  # tiles, as are the radii and the gap
_DOT = 0.11
_DASH = 0.17
_ANCHOR = 0.24
_RIM = 0.05
_DOT_GAP = 1.1
_DASH_COLOUR = tint("#5fd4ff")  # as the dash's lamp is


class _Dot(NamedTuple):
    x: float
    y: float
    radius: float
    is_dash: bool = False


class GhostDrawer:
    def __init__(self, ghost: Ghost, name: str, colour: Rgb, crest: str = "") -> None:
        self.ghost = ghost
        self.name = name
        self.colour = colour
        self._crest = crest
        self._atlas: Atlas | None = None

    def place(self, tick: int, alpha: float) -> Point | None:
        """`alpha` of the way from the tick before. None while it is dead."""
        before = self.ghost.pose(tick - 1)
        pose = self.ghost.pose(tick)
        if not pose.life:
            return None
        now = pose.motion
        then = now if before.life != pose.life or has_leapt(before.motion, now) else before.motion
        return then.x + (now.x - then.x) * alpha, then.y + (now.y - then.y) * alpha

    def draw(self, out: FrameRows, atlas: Atlas, tick: int, alpha: float, now: float, dt: float) -> None:
        place = self.place(tick, alpha)
        if place is None:
            return
        pose = self.ghost.pose(tick)
        motion = pose.motion
        if not 0 < tick <= self.ghost.ticks:
            motion = motion._replace(vx=0, vy=0, dash_timer=0, hook=0)
        if atlas is not self._atlas:
            self._dress(atlas)
        if motion.hook in HOOK_OUT:
            tip = motion.hook_x, motion.hook_y
            out.strokes.append(stroke_row(*place, *tip, _ROPE, _ROPE, *tint(self.colour), OPACITY + 0.2))
        fighter = FighterView(0, "", pose.life, motion, Command(), 1, 0, "", {}, protected=False)
        rows = FrameRows()
        self._animation.draw_body(rows, fighter, *place, aim_radians(pose.aim), now, dt)
        out.add(rows.faded(OPACITY))

    def draw_line(self, out: FrameRows, view: Bounds, leg: int) -> None:
        """Its way to that checkpoint and the next, with marks wherever it dashed and its hook caught."""
        own_colour = tint(self.colour)
        for dots in self._dots[leg : leg + 2]:
            for x, y, radius, is_dash in dots:
                if view.holds(x, y):
                    colour = _DASH_COLOUR if is_dash else own_colour
                    out.strokes.append(stroke_row(x, y, x, y, radius + _RIM, radius + _RIM, *INK, 0.55))
                    out.strokes.append(stroke_row(x, y, x, y, radius, radius, *colour, 0.9))

    @cached_property
    def _dots(self) -> list[list[_Dot]]:
        """For each leg."""
        ghost = self.ghost
        legs = zip((0, *ghost.splits), ghost.splits, strict=False)
        return [_dots_of([ghost.pose(tick) for tick in range(start, end + 1)]) for start, end in legs]

    def _dress(self, atlas: Atlas) -> None:
        self._atlas = atlas
        self._animation = FighterAnimation(0, {name: atlas.get(name).packed for name in FIGHTER_SPRITES})
        crests, hat = headwear("", 0, self._crest, atlas.holds)
        self._animation.dress(tint(self.colour), crests, as_hat(atlas.get(hat)) if hat else None)


def _dots_of(poses: list[GhostPose]) -> list[_Dot]:
    dots = []
    last = poses[0].motion.position
    for before, pose in pairwise(poses):
        place = pose.motion.position
        if pose.life and dist(place, last) >= _DOT_GAP:
            dots.append(_Dot(*place, _DASH if pose.dashing else _DOT, bool(pose.dashing)))
            last = place
        if pose.hook == HOOK_ON_WALL != before.hook:
            dots.append(_Dot(pose.hook_x / PRECISION, pose.hook_y / PRECISION, _ANCHOR))
    return dots
