"""How a spec says when a key applies. `check`, the schemas and the reference all follow from it.

applicability = (only("reach arc", among("behaviour", "swing")),)
"""

from collections.abc import Callable, Container
from dataclasses import dataclass
from operator import attrgetter
from typing import Any, NamedTuple

from pydantic import BaseModel

Words = Container[str]  # those that a bot's brain or a mode's rules use


@dataclass(frozen=True)
class Requirement:
    """Something that may hold of a spec. Two are joined with `|` and `&`."""

    text: str  # follows the word "where"
    holds: Callable[[Any, Words], bool]
    # A JSON Schema for the files that plainly lack it, whatever they extend. None if no file's keys can tell.
    lacking: dict[str, Any] | None = None

    def __or__(self, other: "Requirement") -> "Requirement":
        lacking = {"allOf": [self.lacking, other.lacking]} if self.lacking and other.lacking else None
        return Requirement(f"{self.text} or {other.text}", lambda *it: self.holds(*it) or other.holds(*it), lacking)

    def __and__(self, other: "Requirement") -> "Requirement":
        either = [schema for schema in (self.lacking, other.lacking) if schema]
        lacking = {"anyOf": either} if either else None
        return Requirement(f"{self.text} and {other.text}", lambda *it: self.holds(*it) and other.holds(*it), lacking)


class Proviso(NamedTuple):
    """Keys that do nothing unless a need is met. A key with dots in it lies deeper in the spec."""

    keys: tuple[str, ...]
    need: Requirement
    cure: str

    def note_for(self, key: str) -> str:
        """A sentence for the help of a key or, if it lies deeper, for that of the key that it is under."""
        _, _, inner = key.partition(".")
        return f"{f'`{inner}` applies' if inner else 'Applies'} only where {self.need.text}."


def only(keys: str, need: Requirement, cure: str = "") -> Proviso:
    return Proviso(tuple(keys.split()), need, cure)


def among(key: str, *words: str) -> Requirement:
    def holds(spec: Any, _: Words) -> bool:
        return getattr(spec, key) in words

    return Requirement(f"`{key}` is {_either(words)}", holds, _file_with(key, {"not": {"enum": list(words)}}))


def unless(key: str, *words: str) -> Requirement:
    def holds(spec: Any, _: Words) -> bool:
        return getattr(spec, key) not in words

    return Requirement(f"`{key}` is not {_either(words)}", holds, _file_with(key, {"enum": list(words)}))


def above_zero(key: str) -> Requirement:
    return _is_set(key, "is above 0", otherwise=0)


def true(key: str) -> Requirement:
    return _is_set(key, "is true", otherwise=False)


def given(key: str) -> Requirement:
    return _is_set(key, "is given", otherwise=None)


def false(key: str) -> Requirement:
    return Requirement(f"`{key}` is false", lambda spec, _: not getattr(spec, key), _file_with(key, {"const": True}))


def uses(user: str, *wanted: str) -> Requirement:
    """`user` is such as "its brain"."""
    return Requirement(f"{user} uses {_either(wanted)}", lambda _, words: any(word in words for word in wanted))


def says_something(value: Any) -> bool:
    """Not 0, false or empty, each of which asks for nothing."""
    if isinstance(value, BaseModel):
        return any(map(says_something, vars(value).values()))
    return bool(value)


def _is_set(key: str, state: str, otherwise: Any) -> Requirement:
    def holds(spec: Any, _: Words) -> bool:
        return says_something(attrgetter(key)(spec))

    return Requirement(f"`{key}` {state}", holds, _file_with(key, {"const": otherwise}))


def _file_with(key: str, schema: dict[str, Any]) -> dict[str, Any]:
    for step in reversed(key.split(".")):
        schema = {"type": "object", "required": [step], "properties": {step: schema}}
    return schema


def _either(words: tuple[str, ...]) -> str:
    *others, last = (f"`{word}`" for word in words)
    return f"{', '.join(others)} or {last}" if others else last
