"""The named conditions, actions and kinds of brain that YAML may use.

Decorating a function adds it, so a plug-in's module need only be imported. The first paragraph of its docstring and
its annotated parameters become its entry in the modder's reference.

- A condition is `def name(mind, parameter=default) -> bool`.
- An action is a generator with the same arguments. It sets `mind.intent` and yields, once a turn, and at last returns
  whether it succeeded. To interrupt it is to drop it.
- A brain is built from a Mind, and has `think()` and `reset()`.
"""

import inspect
from collections.abc import Callable, Generator
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, NamedTuple, Protocol, TypeVar, get_args, get_origin

from systems.ai.plugins import load_plugins

Steps = Generator[None, None, bool]
Function = TypeVar("Function", bound=Callable[..., Any])


class Range(NamedTuple):
    """The values that a parameter may take."""

    low: float
    high: float
    unit: str


Share = Annotated[float, Range(0, 1, "share")]
Seconds = Annotated[float, Range(0, 3600, "seconds")]
Tiles = Annotated[float, Range(0, 1000, "tiles")]
Count = Annotated[float, Range(0, 1000, "count")]


class Brain(Protocol):
    def think(self) -> None:
        """Takes one turn, filling in `mind.intent`."""

    def reset(self) -> None:
        """Starts afresh, at a spawn."""


class Parameter(NamedTuple):
    """Its default tells its type."""

    name: str
    default: float | str | bool
    unit: str = ""
    low: float | None = None
    high: float | None = None
    choices: tuple[str, ...] = ()


class Entry(NamedTuple):
    """One condition, action or kind of brain."""

    name: str
    help: str
    parameters: tuple[Parameter, ...]
    function: Callable[..., Any]


@dataclass(frozen=True)
class Vocabulary:
    conditions: dict[str, Entry] = field(default_factory=dict)
    actions: dict[str, Entry] = field(default_factory=dict)
    brains: dict[str, Entry] = field(default_factory=dict)


_LIBRARY = Vocabulary()


def library() -> Vocabulary:
    """Every word, those of plug-ins included."""
    load_plugins()
    return _LIBRARY


def condition(function: Function) -> Function:
    _add(_LIBRARY.conditions, function.__name__.lower(), function)
    return function


def action(function: Function) -> Function:
    _add(_LIBRARY.actions, function.__name__.lower(), function)
    return function


def brain(name: str) -> Callable[[Function], Function]:
    def add(factory: Function) -> Function:
        _add(_LIBRARY.brains, name, factory)
        return factory

    return add


def _add(entries: dict[str, Entry], name: str, function: Callable[..., Any]) -> None:
    _mind, *others = inspect.signature(function).parameters.values()
    parameters = tuple(_described(name, parameter) for parameter in others)
    docstring = inspect.getdoc(function) or ""
    first_paragraph = docstring.split("\n\n")[0]
    summary = " ".join(first_paragraph.split())
    entries[name] = Entry(name, summary, parameters, function)


def _described(owner: str, parameter: inspect.Parameter) -> Parameter:
    name = parameter.name
    default = parameter.default
    hint = parameter.annotation
    if not isinstance(default, int | float | str):
        raise TypeError(f"`{name}` of `{owner}` needs a default that is a number, a word, True or False")
    if get_origin(hint) is Literal:
        return Parameter(name, default, choices=get_args(hint))
    if get_origin(hint) is Annotated:
        limits = hint.__metadata__[0]
        if isinstance(limits, Range):
            return Parameter(name, default, limits.unit, limits.low, limits.high)
    return Parameter(name, default)
