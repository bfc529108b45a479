"""A phrase once it is read: a tree of plain values, which can be run, checked or studied."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from systems.phrases.words import Entry


@dataclass(frozen=True, slots=True)
class Use:
    """A word, with the values that were given for its parameters. Some values are parts in turn."""

    entry: Entry
    values: Mapping[str, Any]

    def value(self, name: str) -> Any:
        """As it was given, or else the default."""
        if name in self.values:
            return self.values[name]
        return next(parameter.default for parameter in self.entry.parameters if parameter.name == name)


@dataclass(frozen=True, slots=True)
class About:
    """`subject.word`"""

    subject: Use
    word: Use
    noun: str  # what kind of word that is


@dataclass(frozen=True, slots=True)
class Not:
    part: "Part"


@dataclass(frozen=True, slots=True)
class Joined:
    """Conditions, all of which must hold, or else any one."""

    needs_all: bool
    parts: tuple["Part", ...]


@dataclass(frozen=True, slots=True)
class Operation:
    """A comparison of two figures, or a step of arithmetic."""

    operator: Callable[[float, float], Any]
    left: "Part"
    right: "Part"


@dataclass(frozen=True, slots=True)
class Constant:
    value: float | str


@dataclass(frozen=True, slots=True)
class Wording:
    """Text with figures and labels in it."""

    parts: tuple["Part", ...]


Part = Use | About | Not | Joined | Operation | Constant | Wording


def parts_within(part: Part) -> tuple[Part, ...]:
    match part:
        case Use():
            return tuple(value for value in part.values.values() if isinstance(value, Part))
        case About():
            return part.subject, part.word
        case Not():
            return (part.part,)
        case Joined() | Wording():
            return part.parts
        case Operation():
            return part.left, part.right
    return ()


def uses_in(part: Part) -> Iterator[Use]:
    """Every word, at any depth."""
    if isinstance(part, Use):
        yield part
    for inner in parts_within(part):
        yield from uses_in(inner)


def names_in(part: Part) -> Iterator[tuple[str, str]]:
    """Each name that it mentions, after the noun for what it should name."""
    for use in uses_in(part):
        for parameter in use.entry.parameters:
            if parameter.names and parameter.name in use.values:
                value = use.values[parameter.name]
                for name in value if parameter.form == "names" else (value,):
                    if name not in parameter.names.besides:
                        yield parameter.names.noun, name
