"""The zones, the marked fighters and the rules' own things, as tables for the kernel that lists them."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from components.occurrence import NOBODY
from components.snapshot import Snapshot
from components.specs.zone import ZoneSpec
from components.things import NO_THINGS, Things
from components.units import TICK
from components.world.flag import Carried
from components.world.marked import Marked
from components.world.portable import Portable
from components.world.respawn import Gone
from components.world.thing import Thing
from components.world.zone import Zone, area_of
from game.env.mode_status import ModeStatus
from game.env.place_view import (
    BOX_COLUMNS,
    MARK_COLUMNS,
    MARKS,
    SHORTLIST_SHAPE,
    THING_COLUMNS,
    THINGS,
    squashed,
    write_places,
)
from game.env.seats import Seats
from game.env.view import Vector, record_type
from systems.arena import Arena
from systems.kernel import machine_code
from systems.movement.records import Records

BOXES = 4  # of a zone that has many at once
CHECKPOINTS = 2
USUAL_WAIT = 10  # seconds, which read as a half

ZONE = record_type(whole="number slots in_order")
BOX = record_type(whole="zone place holder owner contested", real="x y half_width half_height wait")
MARK = record_type(whole="player side", real="x y health role")
THING = record_type(whole="carrier side portable", real="x y code")


class ModePlaces:
    """`sizes` has only the parts that the mode needs."""

    def __init__(self, arena: Arena, status: ModeStatus, seats: Seats) -> None:
        mode = arena.rules.mode
        self._status = status
        self._seats = seats
        specs = {name: zone for name, zone in mode.zones.items() if zone}
        self._zone_numbers = {name: number for number, name in enumerate(specs)}
        self._zones = np.array([(at, _slots_for(spec), spec.in_order) for at, spec in enumerate(specs.values())], ZONE)
        named = [name for name in arena.objective.book.names("thing") if not arena.kinds[name].components.flag]
        self._kind_codes = {name: place / len(named) for place, name in enumerate(named, 1)}
        self._has_marks = any(role and role.marked for role in mode.roles.values())
        sizes = {
            "zones": sum(map(_slots_for, specs.values())) * BOX_COLUMNS,
            "marked": MARKS * MARK_COLUMNS if self._has_marks else 0,
            "things": THINGS * THING_COLUMNS if named else 0,
        }
        self.sizes = {name: size for name, size in sizes.items() if size}
        self._noted = NO_THINGS
        self._has_timed_zone = False
        self._boxes = np.zeros(0, BOX)
        self._marks = np.zeros(0, MARK)
        self._things = np.zeros(0, THING)
        self._write: Callable[..., None] | None = None

    def write(self, vectors: Vector, start: int, snapshot: Snapshot, fighters: Records, has_news: bool) -> None:
        """`has_news` is whether the scoreboard has changed since the last call."""
        things = snapshot.things
        if has_news or things is not self._noted:
            self._noted = things
            self._has_timed_zone = any(zone.until for zone in things.of(Zone).values())
            self._boxes = self._box_table(things, snapshot.tick)
            self._marks = self._mark_table(snapshot)
            self._things = self._thing_table(things)
        elif self._has_timed_zone:
            self._boxes = self._box_table(things, snapshot.tick)
        passing = fighters, self._boxes, self._marks, self._things, vectors, start
        if self._write is None:  # so that a mode with no places never compiles it
            lasting = np.zeros(SHORTLIST_SHAPE), self._seats.table, self._zones, self._has_marks
            self._write = partial(machine_code(write_places, *lasting, *passing), *lasting)
        self._write(*passing)

    def _box_table(self, things: Things, now: int) -> Records:
        places = things.of(Thing)
        return np.array([self._box(zone, places[number], now) for number, zone in things.of(Zone).items()], BOX)

    def _box(self, zone: Any, place: Any, now: int) -> tuple:
        return (
            self._zone_numbers[zone.name],
            zone.place,
            self._seats.side_of(zone.holder),
            self._seats.side_of(zone.owner, zone.owner_team),
            zone.contested,
            *area_of(zone, place.x, place.y, now),
            squashed(max(zone.until - now, 0) * TICK, USUAL_WAIT),
        )

    def _mark_table(self, snapshot: Snapshot) -> Records:
        rows = []
        for player, mark in snapshot.things.of(Marked).items():
            role = self._status.role_code(snapshot.players[player].role)
            rows.append((player, self._seats.side_of(player), mark.x + 0.5, mark.y + 0.5, mark.health / 100, role))
        return np.array(rows, MARK)

    def _thing_table(self, things: Things) -> Records:
        rows = []
        for number, thing in things.of(Thing).items() if self._kind_codes else ():
            if thing.kind in self._kind_codes and number not in things.of(Gone):
                carried = things.of(Carried).get(number)
                carrier = carried.by if carried else NOBODY
                side = self._seats.side_of(carrier)
                is_portable = number in things.of(Portable)
                rows.append((carrier, side, is_portable, thing.x, thing.y, self._kind_codes[thing.kind]))
        return np.array(rows, THING)


def _slots_for(zone: ZoneSpec) -> int:
    if zone.in_order:
        return CHECKPOINTS
    return 1 if zone.moves_every or zone.closes_in else BOXES
