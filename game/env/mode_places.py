"""Where the zones, the marked fighters and the rules' own things are, from a living agent."""

import math
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Any, NamedTuple

from components.snapshot import FighterView, Snapshot
from components.specs.zone import ZoneSpec
from components.units import TICK, Team
from components.world.flag import Carried
from components.world.marked import Marked
from components.world.portable import Portable
from components.world.respawn import Gone
from components.world.thing import Thing
from components.world.zone import Zone, area_of
from game.env.mode_status import ModeStatus, squashed
from systems.arena import Arena
from systems.sight import SCREEN, are_friends, in_view

BOXES = 4  # of a zone that has many at once
CHECKPOINTS = 2
MARKS = 7
THINGS = 6
BEARING_COLUMNS = 4
BOX_COLUMNS = BEARING_COLUMNS + 7
MARK_COLUMNS = BEARING_COLUMNS + 3
THING_COLUMNS = BEARING_COLUMNS + 3
USUAL_WAIT = 10  # seconds, which read as a half


class _Bearing(NamedTuple):
    present: bool
    distance: float
    across: float  # this and `up` are a unit direction
    up: float


Row = tuple[float, ...]  # a bearing, and then details; so rows sort with the nearest first


class ModePlaces:
    """`sizes` has only the parts that the mode needs."""

    def __init__(self, arena: Arena, status: ModeStatus) -> None:
        mode = arena.rules.mode
        self._status = status
        self._zones = {name: zone for name, zone in mode.zones.items() if zone}
        named = [name for name in arena.objective.book.names("thing") if not arena.kinds[name].components.flag]
        self._kind_codes = {name: place / len(named) for place, name in enumerate(named, 1)}
        has_marks = any(role and role.marked for role in mode.roles.values())
        parts = {
            "zones": (sum(map(_slots_for, self._zones.values())) * BOX_COLUMNS, self._boxes),
            "marked": (MARKS * MARK_COLUMNS if has_marks else 0, self._marked),
            "things": (THINGS * THING_COLUMNS if named else 0, self._things),
        }
        self.sizes = {name: size for name, (size, _) in parts.items() if size}
        self._readers = [read for size, read in parts.values() if size]

    def of(self, snapshot: Snapshot, me: FighterView) -> list[float]:
        return [value for read in self._readers for value in read(snapshot, me)]

    def _boxes(self, snapshot: Snapshot, me: FighterView) -> list[float]:
        places = snapshot.things.of(Thing)
        values = []
        for name, spec in self._zones.items():
            rows = {
                zone.place: _box_row(snapshot, me, zone, places[number])
                for number, zone in snapshot.things.of(Zone).items()
                if zone.name == name
            }
            next_checkpoint = snapshot.players[me.player].checkpoint
            ahead = [row for place, row in sorted(rows.items()) if place >= next_checkpoint]
            values += _filled(ahead if spec.in_order else sorted(rows.values()), _slots_for(spec), BOX_COLUMNS)
        return values

    def _marked(self, snapshot: Snapshot, me: FighterView) -> list[float]:
        """Enemies first, since they are whom one seeks or flees."""
        enemies: list[Row] = []
        friends: list[Row] = []
        for number, mark in snapshot.things.of(Marked).items():
            if number != me.player:
                line = snapshot.players[number]
                is_enemy = not are_friends(me.team, line.team)
                row = *_bearing(me, mark.x + 0.5, mark.y + 0.5), is_enemy, mark.health / 100
                (enemies if is_enemy else friends).append((*row, self._status.role_code(line.role)))
        return _filled([*sorted(enemies), *sorted(friends)], MARKS, MARK_COLUMNS)

    def _things(self, snapshot: Snapshot, me: FighterView) -> list[float]:
        things = snapshot.things
        rows = []
        for number, thing in things.of(Thing).items():
            if thing.kind not in self._kind_codes or number in things.of(Gone):
                continue
            if number in things.of(Portable) or in_view(SCREEN, thing.x - me.motion.x, thing.y - me.motion.y):
                carried = things.of(Carried).get(number)
                carrier = carried.by if carried else None
                details = self._kind_codes[thing.kind], _whose(snapshot, me, carrier), carrier == me.player
                rows.append((*_bearing(me, thing.x, thing.y), *details))
        return _filled(sorted(rows), THINGS, THING_COLUMNS)


def _slots_for(zone: ZoneSpec) -> int:
    if zone.in_order:
        return CHECKPOINTS
    return 1 if zone.moves_every or zone.closes_in else BOXES


def _bearing(me: FighterView, x: float, y: float) -> _Bearing:
    dx = x - me.motion.x
    dy = y - me.motion.y
    distance = math.hypot(dx, dy)
    return _Bearing(True, squashed(distance, SCREEN.half_width), dx / (distance or 1), dy / (distance or 1))


def _whose(snapshot: Snapshot, me: FighterView, player: int | None, team: Team = "") -> int:
    """1 for the agent's side, -1 for an enemy's, and 0 for no one's."""
    if not team and player not in snapshot.players:
        return 0
    if team or player is None:
        return 1 if team == me.team else -1
    return 1 if player == me.player or are_friends(me.team, snapshot.players[player].team) else -1


def _box_row(snapshot: Snapshot, me: FighterView, zone: Any, place: Any) -> Row:
    area = area_of(zone, place.x, place.y, snapshot.tick)
    return (
        *_bearing(me, area.x, area.y),
        squashed(area.half_width, SCREEN.half_width),
        squashed(area.half_height, SCREEN.half_width),
        area.holds(*me.motion.position),
        _whose(snapshot, me, zone.holder),
        zone.contested,
        _whose(snapshot, me, zone.owner, zone.owner_team),
        squashed(max(zone.until - snapshot.tick, 0) * TICK, USUAL_WAIT),
    )


def _filled(rows: Sequence[Iterable[float]], slots: int, columns: int) -> list[float]:
    values = list(chain.from_iterable(rows[:slots]))
    return values + [0.0] * (slots * columns - len(values))
