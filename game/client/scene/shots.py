"""Bullets and grenades in flight."""

import math

from components.config import Rules
from components.snapshot import Snapshot
from components.specs.weapon import WeaponSpec
from components.units import TICK
from game.client.scene.atlas import Atlas
from game.client.scene.bounds import Bounds
from game.client.scene.colours import GOLD, INK, WHITE, tint
from game.client.scene.frame_rows import FrameRows, sprite_row, stroke_row
from game.client.scene.rims import DARK_LINE, PALE_LINE, rim_rows

TRACER_TIME = 0.022  # seconds of flight drawn behind a bullet
GLOW = 0.03  # tiles by which it is drawn thicker than it is


class ShotDrawer:
    def __init__(self, atlas: Atlas, rules: Rules) -> None:
        self._shell = atlas.get("shell").packed
        self._flame = atlas.get("flash").packed
        self._weapons = rules.weapons
        names = {weapon.shot_sprite for weapon in rules.weapons.values()}
        self._pictures = {name: atlas.get(name, "shell").packed for name in names if name}
        self._rims = atlas.packed_rims()
        self._spare = WeaponSpec()

    def draw(self, out: FrameRows, previous: Snapshot, current: Snapshot, alpha: float, bounds: Bounds) -> None:
        left, bottom, right, top = bounds
        before = {shot.id: shot for shot in previous.projectiles}
        for shot in current.projectiles:
            if not (left < shot.x < right and bottom < shot.y < top):
                continue
            if then := before.get(shot.id):
                from_x = then.x
                from_y = then.y
                tail = TRACER_TIME
            else:
                from_x = shot.x - shot.vx * TICK
                from_y = shot.y - shot.vy * TICK
                tail = TICK * alpha  # a new bullet's tail must not poke out behind the gun
            x = from_x + (shot.x - from_x) * alpha
            y = from_y + (shot.y - from_y) * alpha
            weapon = self._weapons.get(shot.weapon, self._spare)
            if weapon.trail:
                self._draw_flame(out, weapon, x, y, math.atan2(shot.vy, shot.vx), current.tick)
            if weapon.shot_sprite or weapon.behaviour == "grenade":
                self._draw_picture(out, weapon, x, y, math.atan2(shot.vy, shot.vx))
            else:
                _draw_bullet(out, weapon, x, y, shot.vx * tail, shot.vy * tail)

    def _draw_picture(self, out: FrameRows, weapon: WeaponSpec, x: float, y: float, angle: float) -> None:
        """Its own, or a shell in its colour."""
        size = _picture_size(weapon)
        colour = WHITE if weapon.shot_sprite else tint(weapon.colour)
        picture = self._pictures[weapon.shot_sprite] if weapon.shot_sprite else self._shell
        row = sprite_row(x, y, angle, size, size, *colour, 1, picture)
        out.sprites += (*rim_rows((row,), self._rims), row)

    def _draw_flame(self, out: FrameRows, weapon: WeaponSpec, x: float, y: float, angle: float, tick: int) -> None:
        flicker = 1 + 0.2 * math.sin(tick * 2.4)
        rows = []
        for share, colour in ((0.75, tint(weapon.colour)), (0.45, GOLD)):
            size = _picture_size(weapon) * share * flicker
            behind = _picture_size(weapon) * 0.4 + size * 0.65
            flame_x = x - math.cos(angle) * behind
            flame_y = y - math.sin(angle) * behind
            rows.append(sprite_row(flame_x, flame_y, angle + math.pi, size, size, *colour, 1, self._flame))
        out.sprites += (*rim_rows(rows[:1], self._rims), *rows)


def _picture_size(weapon: WeaponSpec) -> float:
    return 0.35 + weapon.radius * 2.6


def _draw_bullet(out: FrameRows, weapon: WeaponSpec, x: float, y: float, dx: float, dy: float) -> None:
    """A streak `dx`, `dy` long that ends at the bullet: the weapon's colour in a dark line and a pale one."""
    radius = weapon.radius + GLOW
    line = x - dx, y - dy, x, y
    out.strokes += (
        stroke_row(*line, DARK_LINE + PALE_LINE, radius + DARK_LINE + PALE_LINE, *WHITE, 1),
        stroke_row(*line, DARK_LINE, radius + DARK_LINE, *INK, 1),
        stroke_row(*line, 0, radius, *tint(weapon.colour), 1),
    )
