"""Snapshots as bytes. Fields are matched by name, so a file outlives changes to the snapshot and its events."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import MISSING, fields
from types import GenericAlias
from typing import Any, Literal, get_args, get_origin, get_type_hints

import msgspec

from components.body import PRECISION
from components.events import Event
from components.snapshot import Snapshot

Reshape = Callable[[Any], Any]

_ENCODER = msgspec.msgpack.Encoder(enc_hook=lambda number: number.item())  # numpy's numbers
# msgspec cannot read a union of dataclasses, so events are left as they were written and read one by one.
_SNAPSHOT: Any = GenericAlias(tuple, tuple((get_type_hints(Snapshot) | {"events": list}).values()))


def encode(snapshot: Snapshot) -> bytes:
    named: Any = [(type(event).__name__, event) for event in snapshot.events]
    # The last digits of a shot's flight can be neither seen nor compressed, so they are dropped.
    shots: Any = [
        (*shot[:3], *[figure * PRECISION // 1 / PRECISION for figure in shot[3:7]], *shot[7:])
        for shot in snapshot.projectiles
    ]
    return _ENCODER.encode(snapshot._replace(events=named, projectiles=shots))


def field_order() -> dict[str, list[str]]:
    return {part.__name__: list(part._fields) for part in _parts(Snapshot)}


class Decoder:
    """Reads frames written when the snapshot had the fields `stored`."""

    def __init__(self, stored: dict[str, list[str]]) -> None:
        self._reshape = _reshaper(Snapshot, stored)
        self._events = {kind.__name__: (kind, _required(kind)) for kind in get_args(Event)}

    def decode(self, frame: bytes | msgspec.Raw) -> Snapshot:
        """Raises ValueError for anything but a snapshot."""
        try:
            parts = self._reshape(msgspec.msgpack.decode(frame))
            snapshot = Snapshot(*msgspec.convert(parts, _SNAPSHOT, strict=False))
            return snapshot._replace(events=tuple(self._known_events(snapshot.events)))
        except (msgspec.MsgspecError, TypeError, LookupError, AttributeError, RecursionError) as error:
            raise ValueError("not a snapshot") from error

    def _known_events(self, named: Iterable[Any]) -> Iterator[Event]:
        for name, values in named:
            if name in self._events:
                kind, blanks = self._events[name]
                with suppress(msgspec.ValidationError):  # such as a feat that this release does not have
                    yield msgspec.convert(blanks | values, kind, strict=False)


def _parts(hint: Any) -> Iterator[Any]:
    """Every named tuple within a type."""
    named = hasattr(hint, "_fields")
    if named:
        yield hint
    for inner in get_type_hints(hint).values() if named else get_args(hint):
        yield from _parts(inner)


def _reshaper(hint: Any, stored: dict[str, list[str]]) -> Reshape:
    """What turns a value as it was written into the lists that today's type is read from."""
    if all(stored.get(part.__name__) == list(part._fields) for part in _parts(hint)):
        return lambda value: value
    if hasattr(hint, "_fields"):
        written = stored.get(hint.__name__, [])
        getters = [_getter(hint, name, inner, written, stored) for name, inner in get_type_hints(hint).items()]
        return lambda value: [get(value) for get in getters]
    if get_origin(hint) is dict:
        entry = _reshaper(get_args(hint)[1], stored)
        return lambda value: {key: entry(inner) for key, inner in value.items()}
    first = _reshaper(get_args(hint)[0], stored)
    if get_origin(hint) is tuple:
        return lambda value: [first(inner) for inner in value]
    return lambda value: None if value is None else first(value)


def _getter(part: Any, name: str, hint: Any, written: list[str], stored: dict[str, list[str]]) -> Reshape:
    if name not in written:
        default = part._field_defaults[name] if name in part._field_defaults else _blank(hint)
        return lambda _: default
    at = written.index(name)
    reshape = _reshaper(hint, stored)
    return lambda value: reshape(value[at])


def _required(event: Any) -> dict[str, Any]:
    hints = get_type_hints(event)
    return {field.name: _blank(hints[field.name]) for field in fields(event) if field.default is MISSING}


def _blank(hint: Any) -> Any:
    """The value of a field that an older file lacks, where the field names no default."""
    inner = get_args(hint)
    if hasattr(hint, "_fields"):
        return [hint._field_defaults.get(name, _blank(kind)) for name, kind in get_type_hints(hint).items()]
    if get_origin(hint) is Literal:
        return inner[0]
    if type(None) in inner:
        return None
    if get_origin(hint) is tuple and Ellipsis not in inner:
        return [_blank(kind) for kind in inner]
    return (get_origin(hint) or hint)()
