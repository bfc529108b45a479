"""The named conditions, actions and kinds of brain that YAML may use.

Decorating a function adds it, so a plug-in's module need only be imported. The first line of its docstring and its
annotated parameters become its entry in the modder's reference.

- A condition is `def name(mind, parameter=default) -> bool`.
- An action is a generator with the same arguments. It sets `mind.intent` and yields, once a turn, and at last returns
  whether it succeeded. To interrupt it is to drop it.
- A brain is built from a Mind, and has `think()` and `reset()`.
"""

import importlib
import inspect
from collections.abc import Callable, Generator
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, NamedTuple, Protocol, TypeVar, get_args, get_origin

from systems.ai.plugins import load_plugins

Steps = Generator[None, None, bool]
Function = TypeVar("Function", bound=Callable[..., Any])


class Range(NamedTuple):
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
    name: str
    default: float | str | bool
    unit: str = ""
    low: float | None = None
    high: float | None = None
    choices: tuple[str, ...] = ()


class Entry(NamedTuple):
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
BUILT_IN = (
    "systems.ai.brains.conditions",
    "systems.ai.brains.fsm",
    "systems.ai.brains.tree",
    "systems.ai.brains.mirror",
    "systems.ai.tactics.roaming",
    "systems.ai.tactics.fighting",
    "systems.ai.tactics.reflexes",
    "systems.ai.tactics.supplies",
    "systems.ai.tactics.flag_play",
    "systems.ai.tactics.tracking",
    "systems.ai.habits.library",
)


def library() -> Vocabulary:
    for module in BUILT_IN:
        importlib.import_module(module)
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
    _, *parameters = inspect.signature(function).parameters.values()
    summary = " ".join((inspect.getdoc(function) or "").split("\n\n")[0].split())
    entries[name] = Entry(name, summary, tuple(_described(name, each) for each in parameters), function)


def _described(owner: str, parameter: inspect.Parameter) -> Parameter:
    name = parameter.name
    default = parameter.default
    hint = parameter.annotation
    if not isinstance(default, int | float | str):
        raise TypeError(f"`{name}` of `{owner}` needs a default that is a number, a word, True or False")
    if get_origin(hint) is Annotated and isinstance(limits := get_args(hint)[1], Range):
        return Parameter(name, default, limits.unit, limits.low, limits.high)
    return Parameter(name, default, choices=get_args(hint) if get_origin(hint) is Literal else ())
