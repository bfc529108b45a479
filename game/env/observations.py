"""What a player's screen shows, as a vector of numbers from -1 to 1."""

import math
from itertools import accumulate
from struct import Struct

import numpy as np
from gymnasium.spaces import Box
from numpy.typing import NDArray

from components.body import HOOK_FLYING, HOOK_ON_FIGHTER, HOOK_ON_WALL
from components.command import aim_radians
from components.layout import AIR, DEADLY, PLATFORM, SOLID, UNHOOKABLE
from components.snapshot import FighterView, Snapshot
from components.units import VIEW_HEIGHT, VIEW_WIDTH, ticks
from game.env.actions import weapon_names
from systems.arena import Arena

Vector = NDArray[np.float32]

HALF_WIDTH, HALF_HEIGHT = VIEW_WIDTH / 2, VIEW_HEIGHT / 2
COLUMNS, ROWS = int(VIEW_WIDTH), int(VIEW_HEIGHT)
# Distances have one scale on both axes, so that angles survive.
PER_TILE, PER_SPEED, PER_SHOT_SPEED, PER_POINT = 1 / HALF_WIDTH, 1 / 50, 1 / 100, 1 / 10
FIGHTERS, SHOTS, PICKUPS = 7, 8, 6
TERRAIN = {AIR: 0.0, PLATFORM: 0.25, DEADLY: -1.0, SOLID: 1.0, UNHOOKABLE: 0.625}


class Observer:
    """`parts` gives the slice of the vector that each kind of thing has. Lists hold the nearest first."""

    def __init__(self, arena: Arena) -> None:
        rules, layout = self._rules, self._layout = arena.rules, arena.layout
        self._weapons = weapon_names(rules)
        self._codes = {name: (place + 1) / len(self._weapons) for place, name in enumerate(self._weapons)} | {"": 0.0}
        self._full_ammo = [(name, rules.weapons[name].ammo) for name in self._weapons]
        self._time_limit = ticks(rules.mode.time_limit)
        self._pickups = [
            (spot.x, spot.y, (spec.health > 0, spec.armour > 0, self._codes[spec.weapon or ""]))
            for spot in layout.pickups
            for spec in [rules.pickups[spot.kind]]
        ]
        sizes = {
            "match": 3,
            "self": 21 + len(self._weapons),
            "flags": 2 * 8,
            "fighters": FIGHTERS * 15,
            "shots": SHOTS * 7,
            "pickups": PICKUPS * 6,
            "terrain": ROWS * COLUMNS,
        }
        ends = list(accumulate(sizes.values()))
        self.parts = {name: slice(end - size, end) for (name, size), end in zip(sizes.items(), ends, strict=True)}
        self._size = ends[-1]
        self._things = self.parts["terrain"].start
        self._pack = Struct(f"{self._things}f").pack_into
        # The map with what lies round it: walls at the sides and top, and a deadly drop below.
        ground = np.array([TERRAIN[kind] for kind in sorted(TERRAIN)], np.float32)[layout.tiles]
        self._ground = np.pad(ground, ((ROWS, ROWS), (COLUMNS, COLUMNS)), constant_values=TERRAIN[UNHOOKABLE])
        self._ground[:ROWS, COLUMNS:-COLUMNS] = TERRAIN[DEADLY]

    def space(self) -> Box:
        return Box(-1, 1, (self._size,), np.float32)

    def observe(self, snapshot: Snapshot, players: range) -> list[Vector]:
        """A dead player sees the clock and the score, and zeros for the rest."""
        carriers = [flag.carrier for flag in snapshot.flags]
        looks = {number: self._looks(fighter, carriers) for number, fighter in snapshot.fighters.items()}
        vectors = np.zeros((len(players), self._size), np.float32)
        for vector, player in zip(vectors, players, strict=True):
            values = self._match(snapshot, player)
            if me := snapshot.fighters.get(player):
                x, y = me.motion[:2]
                values += self._self(me, looks[player])
                values += self._flags(snapshot, me)
                values += self._fighters(snapshot, me, looks)
                values += self._shots(snapshot, me)
                values += self._lying(snapshot, x, y)
                self._pack(vector, 0, *values)
                left, low = int(x) + COLUMNS - COLUMNS // 2, max(0, math.floor(y) + ROWS - ROWS // 2)
                vector[self._things :] = self._ground[low : low + ROWS, left : left + COLUMNS].ravel()
            else:
                vector[: len(values)] = values
        things = vectors[:, : self._things]
        np.minimum(np.maximum(things, -1, out=things), 1, out=things)
        return list(vectors)

    def _match(self, snapshot: Snapshot, player: int) -> list[float]:
        own = snapshot.players[player]
        if own.team:
            lead = 2 * snapshot.score[own.team] - sum(snapshot.score.values())
        else:
            lead = own.kills - max([other.kills for other in snapshot.players.values() if other is not own], default=0)
        time_left = snapshot.clock / self._time_limit if self._time_limit else 1
        return [time_left, lead * PER_POINT, (own.team == "blue") - (own.team == "red")]

    def _looks(self, fighter: FighterView, carriers: list[int | None]) -> tuple[float, ...]:
        """What anyone can tell by looking at a fighter. Health and ammunition are not among it."""
        motion, aim = fighter.motion, aim_radians(fighter.command.aim)
        holding = motion.hook in (HOOK_ON_WALL, HOOK_ON_FIGHTER)
        rope = PER_TILE if holding or motion.hook == HOOK_FLYING else 0
        return (
            motion.vx * PER_SPEED,
            motion.vy * PER_SPEED,
            math.cos(aim),
            math.sin(aim),
            motion.on_ground,
            fighter.protected,
            fighter.player in carriers,
            holding,
            (motion.hook_x - motion.x) * rope,
            (motion.hook_y - motion.y) * rope,
            self._codes[fighter.weapon],
        )

    def _self(self, me: FighterView, looks: tuple[float, ...]) -> list[float]:
        motion, mode = me.motion, self._rules.mode
        return [
            1,
            motion.x / self._layout.width,
            motion.y / self._layout.height,
            motion.x % 1,
            motion.y % 1,
            me.health / mode.health,
            me.armour / (mode.max_armour or 1),
            motion.air_jumps > 0,
            motion.dashes > 0 and not motion.dash_cooldown,
            motion.jump_count & 1,
            *looks,
            *[me.ammo.get(name, 0) / full if full else name in me.ammo for name, full in self._full_ammo],
        ]

    def _flags(self, snapshot: Snapshot, me: FighterView) -> list[float]:
        """The player's own flag first. One out of view shows only as the direction of its arrow."""
        values: list[float] = []
        for flag in sorted(snapshot.flags, key=lambda flag: flag.team != me.team):
            dx, dy = flag.x - me.motion.x, flag.y - me.motion.y
            distance = math.hypot(dx, dy) or 1
            seen = abs(dx) <= HALF_WIDTH and abs(dy) <= HALF_HEIGHT
            values += (flag.state == "home", flag.state == "carried", flag.state == "dropped")
            values += (dx / distance, dy / distance, seen, seen * dx * PER_TILE, seen * dy * PER_TILE)
        return values or [0.0] * 16

    def _fighters(self, snapshot: Snapshot, me: FighterView, looks: dict[int, tuple[float, ...]]) -> list[float]:
        others = [
            (other.motion.x, other.motion.y, (not me.team or other.team != me.team, *looks[number]))
            for number, other in snapshot.fighters.items()
            if other is not me
        ]
        return _nearest(others, me.motion.x, me.motion.y, FIGHTERS, 15)

    def _shots(self, snapshot: Snapshot, me: FighterView) -> list[float]:
        friends = [n for n, other in snapshot.players.items() if other.team == me.team] if me.team else [me.player]
        shots = [
            (x, y, (owner not in friends, vx * PER_SHOT_SPEED, vy * PER_SHOT_SPEED, self._codes[weapon]))
            for _, owner, weapon, x, y, vx, vy in snapshot.projectiles
        ]
        return _nearest(shots, me.motion.x, me.motion.y, SHOTS, 7)

    def _lying(self, snapshot: Snapshot, x: float, y: float) -> list[float]:
        there = [pickup for pickup, present in zip(self._pickups, snapshot.pickups, strict=True) if present]
        return _nearest(there, x, y, PICKUPS, 6)


def _nearest(things: list, x: float, y: float, count: int, width: int) -> list[float]:
    """Of things given as (x, y, details), those in view: each as 1, its offset and its details. Then zeros."""
    seen = [
        (dx * dx + dy * dy, dx, dy, details)
        for thing_x, thing_y, details in things
        if -HALF_WIDTH <= (dx := thing_x - x) <= HALF_WIDTH and -HALF_HEIGHT <= (dy := thing_y - y) <= HALF_HEIGHT
    ]
    seen.sort()
    values: list[float] = []
    for _, dx, dy, details in seen[:count]:
        values += (1.0, dx * PER_TILE, dy * PER_TILE)
        values += details
    return values + [0.0] * (count * width - len(values))
