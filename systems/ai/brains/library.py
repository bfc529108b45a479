"""The named conditions, actions and kinds of brain that YAML may use.

Decorating a function adds it, so a plug-in's module need only be imported. The first paragraph of its docstring and
its annotated parameters become its entry in the modder's reference.

- A condition is `def name(mind, parameter=default) -> bool`.
- An action is a generator with the same arguments. It sets `mind.intent` and yields, once a turn, and at last returns
  whether it succeeded. To interrupt it is to drop it. Its `Conduct` tells `check` what it does.
- A brain is built from a Mind, and has `think()` and `reset()`.
"""

from collections.abc import Callable, Generator
from dataclasses import dataclass, field
from typing import Annotated, Protocol

from systems.ai.brains.conduct import Function
from systems.ai.mind import Mind
from systems.phrases.plugins import load_plugins
from systems.phrases.reader import PhraseReader
from systems.phrases.running import runnable
from systems.phrases.words import Count, Entry, NameOf, Range, Seconds, Share, Text, Tiles, Vocabulary, described

__all__ = ["Count", "Range", "Seconds", "Share", "Steps", "Text", "Tiles", "action", "brain", "condition"]

Steps = Generator[None, None, bool]
Test = Callable[[Mind], bool]
Action = Callable[[Mind], Steps]
OptionalWeapon = Annotated[str, NameOf("weapon")]
OptionalEffect = Annotated[str, NameOf("effect")]


class Brain(Protocol):
    def think(self) -> None:
        """Takes one turn, filling in `mind.intent`."""

    def reset(self) -> None:
        """Starts afresh, at a spawn."""


@dataclass(frozen=True)
class BrainWords(Vocabulary):
    brains: dict[str, Entry] = field(default_factory=dict)


_LIBRARY = BrainWords()


def library() -> BrainWords:
    """Every word, those of plug-ins included."""
    load_plugins()
    return _LIBRARY


def read_condition(phrase: str, known: Vocabulary) -> Test:
    return runnable(PhraseReader(known).condition(phrase))


def read_action(phrase: str, known: Vocabulary) -> Action:
    return runnable(PhraseReader(known).action(phrase))


def condition(function: Function) -> Function:
    return _add(_LIBRARY.conditions, function.__name__.lower(), function)


def action(function: Function) -> Function:
    return _add(_LIBRARY.actions, function.__name__.lower(), function)


def brain(name: str) -> Callable[[Function], Function]:
    return lambda factory: _add(_LIBRARY.brains, name, factory)


def _add(entries: dict[str, Entry], name: str, function: Function) -> Function:
    entries[name] = described(name, function)
    return function
