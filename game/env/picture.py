"""A plain picture of the match, painted without a display or OpenGL."""

import math
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from components.body import HOOK_FLYING, HOOK_ON_FIGHTER, HOOK_ON_WALL
from components.command import aim_radians
from components.events import Beamed, Blasted
from components.scoreboard import PlayerView
from components.snapshot import FighterView, Snapshot
from components.things import Things
from components.units import BODY_HALF, VIEW_HEIGHT, VIEW_WIDTH, Point
from components.world.effects import effects_of
from components.world.flag import Flag
from components.world.gives import GivesSpec
from components.world.health import Health
from components.world.respawn import Gone
from components.world.thing import Thing
from components.world.zone import Zone, area_of
from game.common.map_picture import MapPalette, paint_map
from systems.arena import Arena

SKY = "#1d1b3a"
INK = "#0e0d1f"
WHITE = "#ffffff"
STEEL = "#a9b1c4"
PALETTE = MapPalette(
    rock="#5a558f", platform="#e8b46a", spikes="#e8263f", metal=STEEL, platform_depth=0.375, pointed_spikes=True
)
TEAMS = {"red": "#ff6b5e", "blue": "#7cc4ff"}
HEALTH = "#5fe3a1"
ARMOUR = "#ffc93c"
WOOD = "#b8683a"
FOLLOWING_SCALE = 16  # pixels a tile
LONGEST_SIDE = 1280


class MatchPainter:
    """Paints the whole map or, when it follows a player, what is in that player's view."""

    def __init__(self, arena: Arena, follow: int | None) -> None:
        self._rules = arena.rules
        self._rules_for = arena.rules_for
        self._layout = arena.layout
        self._kinds = arena.kinds
        self._follow = follow
        if follow is None:
            self._view_width = self._layout.width
            self._view_height = self._layout.height
            # An even scale gives the even sides that video encoders need.
            largest_scale = LONGEST_SIDE // max(self._view_width, self._view_height) // 2 * 2
            self._scale = min(FOLLOWING_SCALE, largest_scale)
        else:
            self._view_width = int(VIEW_WIDTH)
            self._view_height = int(VIEW_HEIGHT)
            self._scale = FOLLOWING_SCALE
        self._left = 0.0
        self._top = float(self._layout.height)
        self._ground = self._paint_ground()

    def paint(self, snapshot: Snapshot) -> NDArray[np.uint8]:
        if self._follow in snapshot.fighters:
            followed = snapshot.fighters[self._follow].motion
            self._left = followed.x - VIEW_WIDTH / 2
            self._top = followed.y + VIEW_HEIGHT / 2
        image = Image.new("RGB", (self._view_width * self._scale, self._view_height * self._scale), INK)
        left, top = self._pixel(0, self._layout.height)
        image.paste(self._ground, (round(left), round(top)))
        self._pen = ImageDraw.Draw(image)
        self._paint_zones(snapshot)
        self._paint_things(snapshot.things)
        self._paint_flags(snapshot)
        for fighter in snapshot.fighters.values():
            self._paint_fighter(fighter, snapshot.players[fighter.player])
            self._paint_effects(fighter, effects_of(snapshot.things, fighter.player))
        self._paint_shots(snapshot)
        return np.array(image)

    def _paint_ground(self) -> Image.Image:
        image = Image.new("RGB", (self._layout.width * self._scale, self._layout.height * self._scale), SKY)
        paint_map(image, self._layout.terrain, PALETTE)
        return image

    def _paint_zones(self, snapshot: Snapshot) -> None:
        """In the colour of whoever holds or owns each. Checkpoints are numbered."""
        for number, zone in snapshot.things.of(Zone).items():
            spec = self._rules.mode.zones[zone.name]
            assert spec  # or it would not have been placed
            place = snapshot.things.of(Thing)[number]
            x, y, half_width, half_height = area_of(zone, place.x, place.y, snapshot.tick)
            holder = snapshot.players.get(zone.owner if zone.holder is None else zone.holder)
            colour = _colour_of(holder) if holder else spec.colour
            corners = [self._pixel(x - half_width, y + half_height), self._pixel(x + half_width, y - half_height)]
            self._pen.rectangle(corners, outline=colour, width=2)
            if spec.in_order:
                self._pen.text(self._pixel(x, y), str(zone.place + 1), colour, anchor="mm", font_size=2 * self._scale)

    def _paint_things(self, things: Things) -> None:
        """All but the flags and zones."""
        for number, thing in sorted(things.of(Thing).items()):
            if any(number in things.of(component) for component in (Gone, Flag, Zone)):
                continue
            parts = self._kinds[thing.kind].components
            if parts.gives:
                self._paint_pickup((thing.x, thing.y), parts.gives)
            else:
                self._centred_box((thing.x, thing.y), BODY_HALF, BODY_HALF, WOOD)
            health = things.of(Health).get(number)
            if health and parts.health and health.points < parts.health.points:
                self._paint_health_bar(thing.x, thing.y, health.points, parts.health.points)

    def _paint_pickup(self, middle: Point, gift: GivesSpec) -> None:
        """A weapon is a bar, a power-up a disc, and health or armour a cross."""
        if gift.weapon:
            self._centred_box(middle, 0.5, 0.15, self._rules.weapons[gift.weapon].colour)
        elif gift.effect:
            self._pen.circle(self._pixel(*middle), 0.35 * self._scale, self._rules.effects[gift.effect].colour or WHITE)
        else:
            colour = HEALTH if gift.health else ARMOUR
            self._centred_box(middle, 0.35, 0.12, colour)
            self._centred_box(middle, 0.12, 0.35, colour)

    def _paint_flags(self, snapshot: Snapshot) -> None:
        for flag in snapshot.flags:
            x = flag.x
            y = flag.y
            self._line([(x, y - 0.5), (x, y + 1.6)], 0.1, WHITE)
            cloth = [self._pixel(x, y + 1.6), self._pixel(x + 1.2, y + 1.15), self._pixel(x, y + 0.7)]
            self._pen.polygon(cloth, TEAMS[flag.team])

    def _paint_fighter(self, fighter: FighterView, line: PlayerView) -> None:
        motion = fighter.motion
        aim = aim_radians(fighter.command.aim)
        x, y = motion.position
        if motion.hook in (HOOK_FLYING, HOOK_ON_WALL, HOOK_ON_FIGHTER):
            self._line([(x, y), (motion.hook_x, motion.hook_y)], 0.1, STEEL)
        self._pen.circle(self._pixel(x, y), (BODY_HALF + 0.05) * self._scale, _colour_of(line))
        self._line([(x, y), (x + math.cos(aim), y + math.sin(aim))], 0.16, WHITE)
        self._paint_health_bar(x, y, fighter.health, self._rules_for(line.role).mode.health)

    def _paint_effects(self, fighter: FighterView, names: Iterable[str]) -> None:
        for name in names:
            if colour := self._rules.effects[name].colour:
                self._pen.circle(self._pixel(*fighter.motion.position), 0.8 * self._scale, None, colour, 2)

    def _paint_health_bar(self, x: float, y: float, points: int, full: int) -> None:
        length = 1.2 * points / full
        self._box(x - 0.6, y + 0.75, x - 0.6 + length, y + 0.88, HEALTH)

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

    def _centred_box(self, middle: Point, half_width: float, half_height: float, colour: str) -> None:
        x, y = middle
        self._box(x - half_width, y - half_height, x + half_width, y + half_height, colour)

    def _line(self, points: list[Point], thickness: float, colour: str) -> None:
        self._pen.line([self._pixel(*point) for point in points], colour, max(1, round(thickness * self._scale)))


def _colour_of(line: PlayerView) -> str:
    return TEAMS.get(line.team, line.colour)
