"""What a player's screen shows, as a vector of numbers from -1 to 1."""

import math
from collections.abc import Sequence
from itertools import accumulate, chain, compress
from struct import Struct

import numpy as np
from gymnasium.spaces import Box

from components.body import HOOK_FLYING, HOOK_ON_FIGHTER, HOOK_ON_WALL
from components.command import aim_radians
from components.layout import AIR, DEADLY, PLATFORM, SOLID, UNHOOKABLE
from components.snapshot import FighterView, PlayerView, Snapshot
from components.units import TEAMS, ticks
from game.env.actions import weapon_names
from game.env.view import (
    ADDED,
    COLUMNS,
    DETAILS,
    FIGHTERS,
    HALF_HEIGHT,
    HALF_WIDTH,
    NO_SIDE,
    PER_TILE,
    PICKUPS,
    ROWS,
    SHOTS,
    Table,
    Vector,
    look_round,
)
from systems.arena import Arena

PER_SPEED = 1 / 50
PER_SHOT_SPEED = 1 / 100
PER_POINT = 1 / 10
FIGHTER_COLUMNS = 14
SHOT_COLUMNS = 6
PICKUP_COLUMNS = 6
TERRAIN = {AIR: 0.0, PLATFORM: 0.25, DEADLY: -1.0, SOLID: 1.0, UNHOOKABLE: 0.625}


class Observer:
    """`parts` gives the slice of the vector that each kind of thing has. Lists hold the nearest first."""

    def __init__(self, arena: Arena) -> None:
        rules, layout = self._rules, self._layout = arena.rules, arena.layout
        self._weapons = weapon_names(rules)
        self.weapon_codes = {name: place / len(self._weapons) for place, name in enumerate(["", *self._weapons])}
        self._full_ammo = [(name, rules.weapons[name].ammo) for name in self._weapons]
        self._time_limit = ticks(rules.mode.time_limit)
        self._pickups = [
            (spot.x, spot.y, NO_SIDE, spec.health > 0, spec.armour > 0, self.weapon_codes[spec.weapon or ""])
            for spot in layout.things
            for spec in [rules.pickups[spot.kind]]
        ]
        self._lying: tuple[tuple[bool, ...], Table] = (), _table([], PICKUP_COLUMNS)
        sizes = {
            "match": 3,
            "self": 21 + len(self._weapons),
            "flags": 2 * 8,
            "fighters": FIGHTERS * (FIGHTER_COLUMNS + ADDED),
            "shots": SHOTS * (SHOT_COLUMNS + ADDED),
            "pickups": PICKUPS * (PICKUP_COLUMNS + ADDED),
            "terrain": ROWS * COLUMNS,
        }
        self.parts = end_to_end(sizes)
        self._size = sum(sizes.values())
        self._view_start = self.parts["fighters"].start
        self._pack = Struct(f"{self._view_start}f").pack_into
        # The map with what lies round it: walls at the sides and top, and a deadly drop below.
        ground = np.array([TERRAIN[kind] for kind in sorted(TERRAIN)], np.float32)[layout.tiles]
        self._ground = np.pad(ground, ((ROWS, ROWS), (COLUMNS, COLUMNS)), constant_values=TERRAIN[UNHOOKABLE])
        self._ground[:ROWS, COLUMNS:-COLUMNS] = TERRAIN[DEADLY]

    def space(self) -> Box:
        return Box(-1, 1, (self._size,), np.float32)

    def observe(self, snapshot: Snapshot, players: range) -> list[Vector]:
        """A dead player sees the clock and the score, and zeros for the rest."""
        sides = {number: _side(player) for number, player in snapshot.players.items()}
        carriers = [flag.carrier for flag in snapshot.flags]
        looks = [self._looks(fighter, sides[number], carriers) for number, fighter in snapshot.fighters.items()]
        rows = {number: row for row, number in enumerate(snapshot.fighters)}
        shots = [
            (x, y, sides[owner], vx * PER_SHOT_SPEED, vy * PER_SHOT_SPEED, self.weapon_codes[weapon])
            for _, owner, weapon, x, y, vx, vy in snapshot.projectiles
        ]
        if snapshot.pickups != self._lying[0]:
            self._lying = snapshot.pickups, _table(list(compress(self._pickups, snapshot.pickups)), PICKUP_COLUMNS)
        tables = _table(looks, FIGHTER_COLUMNS), _table(shots, SHOT_COLUMNS), self._lying[1], self._ground
        vectors = [np.zeros(self._size, np.float32) for _ in players]
        for vector, player in zip(vectors, players, strict=True):
            standing = self._match(snapshot, player)
            if me := snapshot.fighters.get(player):
                self._pack(vector.data, 0, *standing, *self._self(me, looks[rows[player]]), *self._flags(snapshot, me))
                look_round(vector, self._view_start, rows[player], *tables)
            else:
                vector[: len(standing)] = np.clip(standing, -1, 1)
        return vectors

    def _match(self, snapshot: Snapshot, player: int) -> list[float]:
        own = snapshot.players[player]
        if own.team:
            lead = 2 * snapshot.score[own.team] - sum(snapshot.score.values())
        else:
            lead = own.kills - max([other.kills for other in snapshot.players.values() if other is not own], default=0)
        time_left = snapshot.clock / self._time_limit if self._time_limit else 1
        return [time_left, lead * PER_POINT, (own.team == "blue") - (own.team == "red")]

    def _looks(self, fighter: FighterView, side: int, carriers: list[int | None]) -> tuple[float, ...]:
        """What anyone can tell by looking at a fighter. Health and ammunition are not among it."""
        motion = fighter.motion
        aim = aim_radians(fighter.command.aim)
        holding = motion.hook in (HOOK_ON_WALL, HOOK_ON_FIGHTER)
        rope = PER_TILE if holding or motion.hook == HOOK_FLYING else 0
        return (
            motion.x,
            motion.y,
            side,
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
            self.weapon_codes[fighter.weapon],
        )

    def _self(self, me: FighterView, looks: tuple[float, ...]) -> list[float]:
        motion = me.motion
        mode = self._rules.mode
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
            *looks[DETAILS:],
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


def end_to_end(sizes: dict[str, int]) -> dict[str, slice]:
    ends = accumulate(sizes.values())
    return {name: slice(end - size, end) for (name, size), end in zip(sizes.items(), ends, strict=True)}


def _side(player: PlayerView) -> int:
    return TEAMS.index(player.team) if player.team else player.player


def _table(rows: Sequence[tuple[float, ...]], columns: int) -> Table:
    return np.fromiter(chain.from_iterable(rows), np.float64, len(rows) * columns).reshape(-1, columns)
