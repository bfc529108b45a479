"""What a player's screen shows, as a vector of numbers from -1 to 1."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from struct import Struct

import numpy as np
from gymnasium.spaces import Box

from components.body import HOOK_FLYING, HOOK_ON_FIGHTER, HOOK_ON_WALL
from components.command import aim_radians
from components.snapshot import FighterView, Snapshot
from components.units import Team, ticks
from components.world.flag import Carried
from game.env.effect_columns import EffectColumns
from game.env.mode_places import ModePlaces
from game.env.mode_status import ModeStatus
from game.env.surroundings import Surroundings
from game.env.view import (
    ADDED,
    COLUMNS,
    DETAILS,
    FIGHTERS,
    PER_TILE,
    PICKUPS,
    ROWS,
    SHOTS,
    Table,
    Vector,
    look_round,
    table_of,
)
from game.env.weapon_list import listed_weapons
from systems.arena import Arena
from systems.sight import SCREEN, are_friends, in_view

PER_SPEED = 1 / 50
PER_SHOT_SPEED = 1 / 100
PER_POINT = 1 / 10
MATCH_SIZE = 3
SELF_SIZE = 21  # and one for each weapon
FLAGS_SIZE = 2 * 8
NO_FLAGS = (0.0,) * FLAGS_SIZE
FIGHTER_COLUMNS = 14
SHOT_COLUMNS = 6
TEAM_SIGNS = {"red": -1, "": 0, "blue": 1}


class Observer:
    """`parts` gives the slice of the vector that each kind of thing has. Lists hold the nearest first."""

    def __init__(self, arena: Arena) -> None:
        rules = arena.rules
        self._rules = rules
        self._layout = arena.layout
        weapons = listed_weapons(rules)
        codes = {name: place / len(weapons) for place, name in enumerate(weapons, 1)}
        self.weapon_codes = dict.fromkeys(rules.weapons, 1.0) | {"": 0.0} | codes
        self._full_ammo = [(name, rules.weapons[name].ammo) for name in weapons]
        self._time_limit = ticks(rules.mode.time_limit)
        self._effects = EffectColumns(rules)
        self._status = ModeStatus(arena.objective)
        self._places = ModePlaces(arena, self._status)
        self._full_health = {role: arena.rules_for(role).mode.health for role in ("", *rules.mode.roles)}
        self._has_roles = "role" in self._status.sizes
        more_looks = self._effects.for_a_fighter + self._has_roles
        self._fighter_columns = FIGHTER_COLUMNS + more_looks
        self._surroundings = Surroundings(arena, self.weapon_codes, self._effects)
        sizes = {
            "match": MATCH_SIZE,
            "self": SELF_SIZE + more_looks + len(weapons),
            "flags": FLAGS_SIZE,
            "fighters": FIGHTERS * (self._fighter_columns + ADDED),
            "shots": SHOTS * (SHOT_COLUMNS + ADDED),
            "pickups": PICKUPS * (self._surroundings.pickup_columns + ADDED),
            "terrain": ROWS * COLUMNS,
            **self._status.sizes,
            **self._places.sizes,
        }
        self.parts = end_to_end(sizes)
        self._size = sum(sizes.values())
        self.mode_part = slice(self.parts["terrain"].stop, self._size)
        self._view_start = self.parts["fighters"].start
        self._pack = Struct(f"{self._view_start}f").pack_into

    def space(self) -> Box:
        return Box(-1, 1, (self._size,), np.float32)

    def observe(self, snapshot: Snapshot, players: range) -> list[Vector]:
        """A dead player sees the clock, the score and their status, and an empty seat only zeros."""
        sides = _sides(tuple([(player.player, player.team) for player in snapshot.players.values()]))
        carriers = [carried.by for carried in snapshot.things.of(Carried).values()]
        looks = [self._looks(fighter, sides[number], carriers) for number, fighter in snapshot.fighters.items()]
        if self._effects.for_a_fighter:
            pairs = zip(looks, snapshot.fighters, strict=True)
            looks = [look + self._effects.of_fighter(snapshot, number) for look, number in pairs]
        if self._has_roles:
            roles = (snapshot.players[number].role for number in snapshot.fighters)
            looks = [(*look, self._status.role_code(role)) for look, role in zip(looks, roles, strict=True)]
        rows = {number: row for row, number in enumerate(snapshot.fighters)}
        fighters = table_of(looks, self._fighter_columns)
        shots = self._shot_table(snapshot, sides)
        around = self._surroundings
        around.follow(snapshot.things)
        vectors = [np.zeros(self._size, np.float32) for _ in players]
        for vector, player in zip(vectors, players, strict=True):
            if player not in snapshot.players:
                continue
            standing = self._match(snapshot, player)
            if me := snapshot.fighters.get(player):
                row = rows[player]
                own = self._self(me, snapshot.players[player].role, looks[row])
                self._pack(vector.data, 0, *standing, *own, *self._flags(snapshot, me))
                look_round(vector, self._view_start, row, fighters, shots, around.pickups, around.ground)
            else:
                vector[:MATCH_SIZE] = np.clip(standing, -1, 1)
            if self.mode_part.start < self._size:
                self._add_mode(vector, snapshot, player)
        return vectors

    def _add_mode(self, vector: Vector, snapshot: Snapshot, player: int) -> None:
        values = self._status.of(snapshot, snapshot.players[player])
        if me := snapshot.fighters.get(player):
            values += self._places.of(snapshot, me)
        part = vector[self.mode_part]
        part[: len(values)] = values
        part.clip(-1, 1, out=part)

    def _shot_table(self, snapshot: Snapshot, sides: dict[int, int]) -> Table:
        rows = [
            (
                shot.x,
                shot.y,
                sides[shot.owner],
                shot.vx * PER_SHOT_SPEED,
                shot.vy * PER_SHOT_SPEED,
                self.weapon_codes[shot.weapon],
            )
            for shot in snapshot.projectiles
        ]
        return table_of(rows, SHOT_COLUMNS)

    def _match(self, snapshot: Snapshot, player: int) -> list[float]:
        own = snapshot.players[player]
        if snapshot.score:
            lead = 2 * snapshot.score[own.team] - sum(snapshot.score.values())
        else:
            rivals = [other for other in snapshot.players.values() if other is not own and not other.extra]
            lead = own.points - max((rival.points for rival in rivals), default=0)
        time_left = snapshot.clock / self._time_limit if self._time_limit else 1
        return [time_left, lead * PER_POINT, TEAM_SIGNS[own.team]]

    def _looks(self, fighter: FighterView, side: int, carriers: list[int]) -> tuple[float, ...]:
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

    def _self(self, me: FighterView, role: str, looks: tuple[float, ...]) -> list[float]:
        motion = me.motion
        mode = self._rules.mode
        ammo = [me.ammo.get(name, 0) / full if full else name in me.ammo for name, full in self._full_ammo]
        return [
            True,  # alive
            motion.x / self._layout.width,
            motion.y / self._layout.height,
            motion.x % 1,
            motion.y % 1,
            me.health / self._full_health[role],
            me.armour / (mode.max_armour or 1),
            motion.air_jumps > 0,
            motion.dashes > 0 and not motion.dash_cooldown,
            motion.jump_count & 1,  # odd while the key is held
            *looks[DETAILS:],
            *ammo,
        ]

    def _flags(self, snapshot: Snapshot, me: FighterView) -> Sequence[float]:
        """The player's own flag first. One out of view shows only as the direction of its arrow."""
        if not snapshot.flags:
            return NO_FLAGS
        values: list[float] = []
        for flag in sorted(snapshot.flags, key=lambda flag: flag.team != me.team):
            dx = flag.x - me.motion.x
            dy = flag.y - me.motion.y
            distance = math.hypot(dx, dy) or 1
            seen = in_view(SCREEN, dx, dy)
            values += (flag.state == "home", flag.state == "carried", flag.state == "dropped")
            values += (dx / distance, dy / distance, seen, seen * dx * PER_TILE, seen * dy * PER_TILE)
        return values


def end_to_end(sizes: dict[str, int]) -> dict[str, slice]:
    """The slices of parts of these sizes, laid one after another."""
    ends = accumulate(sizes.values())
    return {name: slice(end - size, end) for (name, size), end in zip(sizes.items(), ends, strict=True)}


@lru_cache(maxsize=16)
def _sides(teams: tuple[tuple[int, Team], ...]) -> dict[int, int]:
    """For each player, given with their team, the lowest number among them and their friends."""
    sides = {}
    for player, team in teams:
        friends = [other for other, their_team in teams if are_friends(team, their_team)]
        sides[player] = min([player, *friends])
    return sides
