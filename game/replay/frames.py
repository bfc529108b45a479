"""Snapshots as bytes. A record's first frame holds all its things, and each later one only how they differ."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from types import GenericAlias
from typing import Any, get_args, get_type_hints

import msgspec

from components.body import PRECISION
from components.catalogue import declarations
from components.events import Event
from components.snapshot import ProjectileView, Snapshot
from components.things import NO_THINGS, Changes, Things
from game.replay.reshaping import FieldOrder, blank_fields, named_tuples_in, reshaper

_ENCODER = msgspec.msgpack.Encoder(enc_hook=lambda number: number.item())  # numpy's numbers
# Things and events are left as they were written, and read one by one, since any of them may be unknown here.
_SNAPSHOT: Any = GenericAlias(tuple, tuple((get_type_hints(Snapshot) | {"things": dict, "events": list}).values()))
_NOT_A_SNAPSHOT = (msgspec.MsgspecError, TypeError, LookupError, AttributeError, RecursionError)


def encode(snapshot: Snapshot, first_things: Things) -> bytes:
    """`first_things` are those of the record's first frame; NO_THINGS for that frame itself."""
    stored: dict[str, Any] = {
        "projectiles": [_rounded(shot) for shot in snapshot.projectiles],
        "things": snapshot.things.changes_since(first_things),
        "events": [(type(event).__name__, event) for event in snapshot.events],
    }
    return _ENCODER.encode(snapshot._replace(**stored))


def field_order() -> dict[str, list[str]]:
    parts = [*named_tuples_in(Snapshot), *(declaration.row for declaration in declarations().values())]
    return {part.__name__: list(part._fields) for part in parts}


class Decoder:
    """Reads frames written when the snapshot had the fields `stored`."""

    def __init__(self, stored: FieldOrder) -> None:
        self._reshape = reshaper(Snapshot, stored)
        self._rows = {name: (each.row, reshaper(each.row, stored)) for name, each in declarations().items()}
        self._events = {kind.__name__: (kind, blank_fields(kind)) for kind in get_args(Event)}
        self._last_things: tuple[Things, Changes, Things] = NO_THINGS, {}, NO_THINGS

    def decode(self, frame: bytes | msgspec.Raw, first_things: Things) -> Snapshot:
        """Raises ValueError for anything but a snapshot."""
        try:
            return self._snapshot(msgspec.msgpack.decode(frame), first_things)
        except _NOT_A_SNAPSHOT as error:
            raise ValueError("not a snapshot") from error

    def _snapshot(self, stored: list[Any], first_things: Things) -> Snapshot:
        snapshot = self._without_things(stored)
        return snapshot._replace(things=self._things(first_things, self._known_changes(snapshot.things)))

    def _without_things(self, stored: list[Any]) -> Snapshot:
        """Its things are still as they were written."""
        snapshot = Snapshot(*msgspec.convert(self._reshape(stored), _SNAPSHOT, strict=False))
        return snapshot._replace(events=tuple(self._known_events(snapshot.events)))

    def _things(self, first: Things, changes: Changes) -> Things:
        """The very same as in the last frame, if nothing differs, so that whoever draws them can tell."""
        last_first, last_changes, things = self._last_things
        if first is not last_first or changes != last_changes:
            things = first.changed(changes)
            self._last_things = first, changes, things
        return things

    def _known_changes(self, stored: dict[str, Any]) -> Changes:
        changes = {}
        for name in stored.keys() & self._rows.keys():
            kind, reshape = self._rows[name]
            changes[name] = {
                number: None if row is None else msgspec.convert(reshape(row), kind, strict=False)
                for number, row in msgspec.convert(stored[name], dict[int, Any]).items()
            }
        return changes

    def _known_events(self, named: Iterable[Any]) -> Iterator[Event]:
        for name, values in named:
            if name in self._events:
                kind, blanks = self._events[name]
                with suppress(msgspec.ValidationError):  # such as a feat that this release does not have
                    yield msgspec.convert(blanks | values, kind, strict=False)


def _rounded(shot: ProjectileView) -> ProjectileView:
    """The last digits of a flight can be neither seen nor compressed."""
    x, y = shot.x * PRECISION // 1 / PRECISION, shot.y * PRECISION // 1 / PRECISION
    vx, vy = shot.vx * PRECISION // 1 / PRECISION, shot.vy * PRECISION // 1 / PRECISION
    return ProjectileView(shot.id, shot.owner, shot.weapon, x, y, vx, vy)
