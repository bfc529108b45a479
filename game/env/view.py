"""Cuts each agent's view out of tables of the whole match. Compiled, since it runs for every agent at every step."""

import math

import numpy as np
from numpy.typing import NDArray

from components.body import HOOK_FLYING, HOOK_ON_FIGHTER, HOOK_ON_WALL
from components.command import aim_radians
from components.units import VIEW_HEIGHT, VIEW_WIDTH
from systems.kernel import Record, in_place_kernel, inner, large_inner
from systems.movement.records import Records
from systems.sight import SCREEN, in_view

Table = NDArray[np.float64]
Vector = NDArray[np.float32]

COLUMNS = int(VIEW_WIDTH)
ROWS = int(VIEW_HEIGHT)
PER_TILE = 1 / SCREEN.half_width  # one scale for both axes, so that angles survive
PER_SPEED = 1 / 50
FIGHTERS = 7
SHOTS = 8
PICKUPS = 6
MATCH_SIZE = 3
OWN_SIZE = 10  # of what fighters know only of themselves, but for their ammunition
FLAG_SIZE = 8
FLAGS_SIZE = 2 * FLAG_SIZE
FIGHTER_COLUMNS = 14  # that every mode has

# A table has a row for each thing: these columns, then its details.
X, Y, SIDE, DETAILS = range(4)
# An agent is told that it is there, where it is from the agent, whether it is an enemy's, and its details.
ADDED = 1
NO_SIDE = -1

inner(in_view)
inner(aim_radians)


def record_type(whole: str, real: str = "") -> np.dtype:
    """With these fields, whose names are given with spaces between."""
    return np.dtype([(name, "i8") for name in whole.split()] + [(name, "f8") for name in real.split()])


@inner
def _note_looks(looks: Table, fighter: Record, seat: Record) -> None:
    """What anyone can tell by looking at a fighter. Health and ammunition are not among it."""
    aim = aim_radians(fighter.aim)
    holding = fighter.hook in (HOOK_ON_WALL, HOOK_ON_FIGHTER)
    rope = PER_TILE if holding or fighter.hook == HOOK_FLYING else 0.0
    looks[X] = fighter.x if fighter.alive else np.nan
    looks[Y] = fighter.y
    looks[SIDE] = seat.side
    looks[DETAILS] = fighter.vx * PER_SPEED
    looks[DETAILS + 1] = fighter.vy * PER_SPEED
    looks[DETAILS + 2] = math.cos(aim)
    looks[DETAILS + 3] = math.sin(aim)
    looks[DETAILS + 4] = fighter.on_ground
    looks[DETAILS + 5] = fighter.protected
    looks[DETAILS + 6] = fighter.carries
    looks[DETAILS + 7] = holding
    looks[DETAILS + 8] = (fighter.hook_x - fighter.x) * rope
    looks[DETAILS + 9] = (fighter.hook_y - fighter.y) * rope
    looks[DETAILS + 10] = fighter.weapon


@inner
def _write_own(vector: Vector, at: int, me: Record, seat: Record, ground: Vector) -> int:
    """Each of these writes at `at`, and returns where the next part starts."""
    vector[at] = 1  # alive
    vector[at + 1] = me.x / (ground.shape[1] - 2 * COLUMNS)
    vector[at + 2] = me.y / (ground.shape[0] - 2 * ROWS)
    vector[at + 3] = me.x % 1
    vector[at + 4] = me.y % 1
    vector[at + 5] = me.health / seat.full_health
    vector[at + 6] = me.armour / seat.full_armour
    vector[at + 7] = me.air_jumps > 0
    vector[at + 8] = me.dashes > 0 and me.dash_cooldown == 0
    vector[at + 9] = me.jump_count & 1  # odd while the key is held
    return at + OWN_SIZE


@inner
def _write_row(vector: Vector, at: int, table: Table, row: int, first_column: int) -> int:
    for column in range(first_column, table.shape[1]):
        vector[at] = table[row, column]
        at += 1
    return at


@inner
def _write_flags(vector: Vector, at: int, me: Record, seat: Record, flags: Records) -> int:
    """The player's own flag first. One out of view shows only as the direction of its arrow."""
    for index in range(len(flags)):
        flag: Record = flags[index]
        start = at if flag.side == seat.side else at + FLAG_SIZE
        dx = flag.x - me.x
        dy = flag.y - me.y
        distance = math.hypot(dx, dy) or 1.0
        seen = in_view(SCREEN, dx, dy)
        vector[start + flag.state] = 1
        vector[start + 3] = dx / distance
        vector[start + 4] = dy / distance
        vector[start + 5] = seen
        vector[start + 6] = seen * dx * PER_TILE
        vector[start + 7] = seen * dy * PER_TILE
    return at + FLAGS_SIZE


@large_inner
def _write_nearest(vector: Vector, at: int, me: Table, things: Table, skip: int, slots: int) -> int:
    """The things in view, nearest first."""
    width = things.shape[1] + ADDED
    last_distance = -1.0
    last = -1
    for slot in range(slots):
        least = np.inf
        nearest = -1
        for row in range(len(things)):
            dx = things[row, X] - me[X]
            dy = things[row, Y] - me[Y]
            distance = dx * dx + dy * dy
            listed = distance < last_distance or (distance == last_distance and row <= last)
            if distance < least and not listed and row != skip and in_view(SCREEN, dx, dy):
                least = distance
                nearest = row
        if nearest < 0:
            break
        last_distance = least
        last = nearest
        start = at + slot * width
        vector[start] = 1
        vector[start + 1] = (things[nearest, X] - me[X]) * PER_TILE
        vector[start + 2] = (things[nearest, Y] - me[Y]) * PER_TILE
        vector[start + 3] = things[nearest, SIDE] != me[SIDE] and things[nearest, SIDE] != NO_SIDE
        _write_row(vector, start + ADDED + DETAILS, things, nearest, DETAILS)
    return at + slots * width


@inner
def _write_ground(vector: Vector, at: int, me: Record, ground: Vector) -> None:
    left = min(max(int(me.x + COLUMNS) - COLUMNS // 2, 0), ground.shape[1] - COLUMNS)
    low = min(max(int(me.y + ROWS) - ROWS // 2, 0), ground.shape[0] - ROWS)
    for y in range(ROWS):
        tiles = ground[low + y][left:]
        line = vector[at + y * COLUMNS :]
        for x in range(COLUMNS):
            line[x] = tiles[x]


@inner
def _clip(vector: Vector, end: int) -> None:
    for place in range(end):
        vector[place] = min(1.0, max(-1.0, vector[place]))


@in_place_kernel
def look_round(
    seats: Records,
    fighters: Records,
    looks: Table,
    ammo: Table,
    ground: Vector,
    flags: Records,
    shots: Table,
    pickups: Table,
    time_left: float,
    vectors: Vector,
) -> None:
    """Fills each player's row of zeros, as far as the terrain. `ground` has a margin of one view on each side."""
    for player in range(len(seats)):
        if seats[player].taken:
            _note_looks(looks[player], fighters[player], seats[player])
    for player in range(len(vectors)):
        seat: Record = seats[player]
        me: Record = fighters[player]
        vector = vectors[player]
        if seat.taken:
            vector[0] = time_left
            vector[1] = seat.lead
            vector[2] = seat.team_sign
        at = MATCH_SIZE
        if me.alive:
            at = _write_own(vector, at, me, seat, ground)
            at = _write_row(vector, at, looks, player, DETAILS)
            at = _write_row(vector, at, ammo, player, 0)
            at = _write_flags(vector, at, me, seat, flags)
            at = _write_nearest(vector, at, looks[player], looks, player, FIGHTERS)
            at = _write_nearest(vector, at, looks[player], shots, -1, SHOTS)
            at = _write_nearest(vector, at, looks[player], pickups, -1, PICKUPS)
            _write_ground(vector, at, me, ground)
        _clip(vector, at)
