"""Bringing together the changes that two copies of the game made to one file."""

from typing import Any

_ABSENT = object()


def merge(before: Any, ours: Any, theirs: Any) -> Any:
    """`theirs`, with what we changed since `before`. Dicts are merged key by key, at any depth."""
    if ours == before:
        return theirs
    if not (isinstance(ours, dict) and isinstance(theirs, dict)):
        return ours
    if not isinstance(before, dict):
        before = {}
    merged = {}
    for key in theirs | ours:
        value = merge(before.get(key, _ABSENT), ours.get(key, _ABSENT), theirs.get(key, _ABSENT))
        if value is not _ABSENT:
            merged[key] = value
    return merged
