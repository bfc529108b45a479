"""How a component declares which of its fields are seen, and by whom.

Snapshots, the network, replays and the bots' senses all follow from these declarations.
"""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from operator import attrgetter
from typing import Any, Literal, NamedTuple, NewType, TypeVar, get_args, get_origin, get_type_hints

Component = TypeVar("Component")
PlayerNumber = NewType("PlayerNumber", int)  # checked in strangers' data, and renumbered in anonymous clips
NamedNumbers = tuple[tuple[str, int | None], ...]  # a short table, whose numbers may be missing

Edit = tuple[object, str]  # a component, and the name of the seen field that was set; known by its identity

MAX_TEXT = 255  # letters
MAX_NAMED_NUMBERS = 16
EDITS_KEPT = 64


class Audience(IntEnum):
    """Each may know all that those before it may."""

    EVERYONE = 0  # who are also told where the thing is
    ONLOOKERS = 1  # those who have it on their screen
    ITS_PLAYER = 2  # the one whose fighter it is, and spectators


class SeenField(NamedTuple):
    name: str
    kind: Any  # bool, int, float, str, PlayerNumber or NamedNumbers
    choices: tuple[Any, ...]  # of a Literal
    optional: bool


@dataclass(slots=True)
class Declaration:
    component: type
    audience: Audience
    on_fighters: bool
    fields: tuple[SeenField, ...]
    row: Any  # the named tuple that holds the fields in a snapshot
    read: Callable[[Any], tuple]


DECLARED: dict[str, Declaration] = {}  # so far; components/catalogue.py has them all
# The latest first, from every match, so that a snapshot need not read what has not changed.
EDITS: deque[Edit] = deque([(None, "")], maxlen=EDITS_KEPT)


def seen(
    *names: str, by: Audience = Audience.ONLOOKERS, on_fighters: bool = True
) -> Callable[[type[Component]], type[Component]]:
    """Decorates a component. With no names, all that is seen is that the entity has it."""

    def declare(component: type[Component]) -> type[Component]:
        hints = get_type_hints(component)
        fields = tuple(_seen_field(name, hints[name]) for name in names)
        row: Any = NamedTuple(component.__name__, [(name, hints[name]) for name in names])  # type: ignore[misc]
        # Named as a part of its component, so that snapshots can be pickled.
        row.__module__ = component.__module__
        row.__qualname__ = f"{component.__qualname__}.Row"
        component.Row = row  # type: ignore[attr-defined]
        declaration = Declaration(component, by, on_fighters, fields, row, _reader(names))
        _log_edits(declaration)
        DECLARED[component.__name__] = declaration
        return component

    return declare


def edited_since(last: Edit) -> dict[int, object] | None:
    """The components that have had a seen field set, by id. None if there have been more edits than are kept."""
    edited: dict[int, object] = {}
    for age in range(len(EDITS)):  # by index, since a worker thread may add to them meanwhile
        edit = EDITS[age]
        if edit is last:
            return edited
        component, _ = edit
        edited[id(component)] = component
    return None


def _seen_field(name: str, hint: Any) -> SeenField:
    optional = get_origin(hint) is not Literal and len(get_args(hint)) == 2 and type(None) in get_args(hint)
    if optional:
        hint = next(option for option in get_args(hint) if option is not type(None))
    if get_origin(hint) is Literal:
        return SeenField(name, str, get_args(hint), optional)
    if hint not in (bool, int, float, str, PlayerNumber, NamedNumbers):
        kinds = "a bool, int, float, str, Literal, PlayerNumber or NamedNumbers"
        raise TypeError(f"`{name}` cannot be seen: make it {kinds}")
    return SeenField(name, hint, (), optional)


def _log_edits(declaration: Declaration) -> None:
    component: Any = declaration.component
    names = {seen_field.name for seen_field in declaration.fields}
    set_field = component.__setattr__

    def set_and_log(self: object, name: str, value: object) -> None:
        set_field(self, name, value)
        if name in names:
            EDITS.appendleft((self, name))

    component.__setattr__ = set_and_log


def _reader(names: tuple[str, ...]) -> Callable[[Any], tuple]:
    if len(names) > 1:
        return attrgetter(*names)
    if names:
        return lambda component: (getattr(component, names[0]),)
    return lambda _: ()
