"""A plain picture of the match, painted without a display or OpenGL."""

import math

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from components.body import HOOK_FLYING, HOOK_ON_FIGHTER, HOOK_ON_WALL
from components.command import aim_radians
from components.events import Beamed, Blasted
from components.layout import DEADLY, PLATFORM, SOLID, UNHOOKABLE
from components.snapshot import FighterView, Snapshot
from components.units import BODY_HALF, VIEW_HEIGHT, VIEW_WIDTH, Point
from systems.arena import Arena

SKY = "#1d1b3a"
INK = "#0e0d1f"
WHITE = "#ffffff"
GROUND = {SOLID: "#5a558f", UNHOOKABLE: "#a9b1c4", PLATFORM: "#e8b46a", DEADLY: "#e8263f"}
TEAMS = {"red": "#ff6b5e", "blue": "#7cc4ff"}
HEALTH = "#5fe3a1"
ARMOUR = "#ffc93c"
FOLLOWING_SCALE = 16  # pixels a tile
LONGEST_SIDE = 1280


class Painter:
    """Paints the whole map or, when it follows a player, what is in that player's view."""

    def __init__(self, arena: Arena, follow: int | None) -> None:
        self._rules = arena.rules
        self._layout = arena.layout
        self._follow = follow
        width, height = arena.layout.width, arena.layout.height
        self._scale = FOLLOWING_SCALE
        self._view: Point = VIEW_WIDTH, VIEW_HEIGHT
        if follow is None:
            # An even scale gives the even sides that video encoders need.
            self._scale = min(FOLLOWING_SCALE, LONGEST_SIDE // max(width, height) // 2 * 2)
            self._view = width, height
        self._left = 0.0
        self._top = float(height)
        self._terrain = self._paint_terrain()

    def paint(self, snapshot: Snapshot) -> NDArray[np.uint8]:
        if self._follow is not None and (followed := snapshot.fighters.get(self._follow)):
            self._left = followed.motion.x - VIEW_WIDTH / 2
            self._top = followed.motion.y + VIEW_HEIGHT / 2
        image = Image.new("RGB", (int(self._view[0] * self._scale), int(self._view[1] * self._scale)), INK)
        left, top = self._pixel(0, self._layout.height)
        image.paste(self._terrain, (round(left), round(top)))
        self._pen = ImageDraw.Draw(image)
        self._paint_items(snapshot)
        for fighter in snapshot.fighters.values():
            self._paint_fighter(fighter, TEAMS.get(fighter.team, snapshot.players[fighter.player].colour))
        self._paint_shots(snapshot)
        return np.array(image)

    def _paint_terrain(self) -> Image.Image:
        layout = self._layout
        image = Image.new("RGB", (layout.width * self._scale, layout.height * self._scale), SKY)
        self._pen = ImageDraw.Draw(image)
        for y, x in np.argwhere(layout.tiles).tolist():
            kind = layout.tiles[y, x]
            if kind == DEADLY:
                corners = [self._pixel(x, y), self._pixel(x + 0.5, y + 1), self._pixel(x + 1, y)]
                self._pen.polygon(corners, GROUND[kind])
            else:
                self._box(x, y + 0.7 * (kind == PLATFORM), x + 1, y + 1, GROUND[kind])
        return image

    def _paint_items(self, snapshot: Snapshot) -> None:
        for (x, y, kind), there in zip(self._layout.things, snapshot.pickups, strict=True):
            spec = self._rules.pickups[kind]
            if there and spec.weapon:
                self._box(x - 0.5, y - 0.15, x + 0.5, y + 0.15, self._rules.weapons[spec.weapon].colour)
            elif there:
                for dx, dy in ((0.35, 0.12), (0.12, 0.35)):
                    self._box(x - dx, y - dy, x + dx, y + dy, HEALTH if spec.health else ARMOUR)
        for team, x, y, *_ in snapshot.flags:
            self._line([(x, y - 0.5), (x, y + 1.6)], 0.1, WHITE)
            cloth = [self._pixel(x, y + 1.6), self._pixel(x + 1.2, y + 1.15), self._pixel(x, y + 0.7)]
            self._pen.polygon(cloth, TEAMS[team])

    def _paint_fighter(self, fighter: FighterView, colour: str) -> None:
        motion = fighter.motion
        aim = aim_radians(fighter.command.aim)
        x, y = motion.x, motion.y
        if motion.hook in (HOOK_FLYING, HOOK_ON_WALL, HOOK_ON_FIGHTER):
            self._line([(x, y), (motion.hook_x, motion.hook_y)], 0.1, GROUND[UNHOOKABLE])
        self._pen.circle(self._pixel(x, y), (BODY_HALF + 0.05) * self._scale, colour)
        self._line([(x, y), (x + math.cos(aim), y + math.sin(aim))], 0.16, WHITE)
        self._box(x - 0.6, y + 0.75, x - 0.6 + 1.2 * fighter.health / self._rules.mode.health, y + 0.88, HEALTH)

    def _paint_shots(self, snapshot: Snapshot) -> None:
        weapons = self._rules.weapons
        for shot in snapshot.projectiles:
            spec = weapons[shot.weapon]
            self._pen.circle(self._pixel(shot.x, shot.y), max(0.15, spec.radius) * self._scale, spec.colour)
        for event in snapshot.events:
            if isinstance(event, Beamed):
                self._line(list(event.path), 0.2, weapons[event.weapon].colour)
            elif isinstance(event, Blasted):
                spec = weapons[event.weapon]
                self._pen.circle(self._pixel(event.x, event.y), spec.blast_radius * self._scale, None, spec.colour, 2)

    def _pixel(self, x: float, y: float) -> Point:
        return (x - self._left) * self._scale, (self._top - y) * self._scale

    def _box(self, left: float, low: float, right: float, high: float, colour: str) -> None:
        self._pen.rectangle([self._pixel(left, high), self._pixel(right, low)], colour)

    def _line(self, points: list[Point], thickness: float, colour: str) -> None:
        self._pen.line([self._pixel(*point) for point in points], colour, max(1, round(thickness * self._scale)))
