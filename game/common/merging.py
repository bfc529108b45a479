"""Bringing together the changes that two copies of the game made to one file."""

from typing import Any

_ABSENT = object()


def merge(before: Any, ours: Any, theirs: Any) -> Any:
    """`theirs`, with what we changed since `before`. Dicts are merged key by key, at any depth."""
    if ours == before:
        return theirs
    if not (isinstance(ours, dict) and isinstance(theirs, dict)):
        return ours
    before = before if isinstance(before, dict) else {}
    merged = {
        key: merge(before.get(key, _ABSENT), ours.get(key, _ABSENT), theirs.get(key, _ABSENT)) for key in theirs | ours
    }
    return {key: value for key, value in merged.items() if value is not _ABSENT}
