"""Matches stored fields to today's by name, so that a file outlives changes to the snapshot and its events."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import MISSING, fields
from typing import Any, Literal, NewType, get_args, get_origin, get_type_hints

FieldOrder = Mapping[str, list[str]]  # for each named tuple, by its name
Reshape = Callable[[Any], Any]


def named_tuples_in(hint: Any) -> Iterator[Any]:
    if hasattr(hint, "_fields"):
        yield hint
        inner_hints = tuple(get_type_hints(hint).values())
    else:
        inner_hints = get_args(hint)
    for inner in inner_hints:
        yield from named_tuples_in(inner)


def reshaper(hint: Any, stored: FieldOrder) -> Reshape:
    """What turns a value as it was written into the lists that today's type is read from."""
    if all(stored.get(part.__name__) == list(part._fields) for part in named_tuples_in(hint)):
        return lambda value: value
    if hasattr(hint, "_fields"):
        getters = [_getter(hint, name, inner, stored) for name, inner in get_type_hints(hint).items()]
        return lambda value: [get(value) for get in getters]
    if get_origin(hint) is dict:
        _, entry_hint = get_args(hint)
        entry = reshaper(entry_hint, stored)
        return lambda value: {key: entry(inner) for key, inner in value.items()}
    first = reshaper(get_args(hint)[0], stored)
    if get_origin(hint) is tuple:
        return lambda value: [first(inner) for inner in value]
    return lambda value: None if value is None else first(value)


def blank_fields(event: Any) -> dict[str, Any]:
    """For each field of a dataclass that has no default, what stands in where an older file lacks it."""
    hints = get_type_hints(event)
    return {field.name: _blank(hints[field.name]) for field in fields(event) if field.default is MISSING}


def _getter(part: Any, name: str, hint: Any, stored: FieldOrder) -> Reshape:
    written = stored.get(part.__name__, [])
    if name not in written:
        default = part._field_defaults[name] if name in part._field_defaults else _blank(hint)
        return lambda _: default
    at = written.index(name)
    reshape = reshaper(hint, stored)
    return lambda value: reshape(value[at])


def _blank(hint: Any) -> Any:
    inner = get_args(hint)
    if hasattr(hint, "_fields"):
        return [hint._field_defaults.get(name, _blank(kind)) for name, kind in get_type_hints(hint).items()]
    if type(hint) is NewType:
        return _blank(hint.__supertype__)
    if get_origin(hint) is Literal:
        return inner[0]
    if type(None) in inner:
        return None
    if get_origin(hint) is tuple and Ellipsis not in inner:
        return [_blank(kind) for kind in inner]
    return (get_origin(hint) or hint)()
