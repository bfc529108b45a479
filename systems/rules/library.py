"""The words that rules may use. Decorating a function adds it, as with a brain's words.

Each takes a `Moment` and then its parameters. One that is not about a fighter says what it is about instead:

    @rule_figure(about=MATCH)
    def minute(moment: Moment) -> float: ...
"""

from collections.abc import Callable
from typing import Annotated, Any, TypeVar

from components.specs.rule import LARGEST_COUNT
from systems.phrases.plugins import load_plugins
from systems.phrases.words import Entry, NameOf, Range, Vocabulary, Written, described
from systems.rules.board import Moment

Function = TypeVar("Function", bound=Callable[..., Any])

# What an event tells of, and what a word needs to be told of.
MATCH: frozenset[str] = frozenset()
FIGHTER = frozenset({"fighter"})
OTHER = frozenset({"other"})
BLOW = frozenset({"blow"})
DAMAGE = frozenset({"damage"})
THING = frozenset({"thing"})

NOTHING = "nothing"
ANY = "any"
ANYWHERE = "anywhere"

Test = Annotated[Callable[[Moment], bool], Written("condition")]
Message = Annotated[str, Written("message")]
Amount = Annotated[float, Written("figure"), Range(-LARGEST_COUNT, LARGEST_COUNT, "")]
Harm = Annotated[float, Written("figure"), Range(0, 10_000, "points")]
Duration = Annotated[float, Written("figure"), Range(0, 3600, "seconds")]
Distance = Annotated[float, Written("figure"), Range(0, 1000, "tiles")]
HowMany = Annotated[float, Written("figure"), Range(0, 200, "")]
ZoneName = Annotated[str, NameOf("zone")]
Site = Annotated[str, NameOf("zone", (ANYWHERE,))]
CounterName = Annotated[str, NameOf("counter")]
EffectName = Annotated[str, NameOf("effect")]
WeaponName = Annotated[str, NameOf("weapon")]
ThingName = Annotated[str, NameOf("thing")]
AnyThing = Annotated[str, NameOf("thing", (ANY,))]
RoleName = Annotated[str, NameOf("role", (NOTHING,))]
BotName = Annotated[str, NameOf("bot")]

_LIBRARY = Vocabulary()


def rule_library() -> Vocabulary:
    """Every word, those of plug-ins included."""
    load_plugins()
    return _LIBRARY


class _Decorator:
    def __init__(self, entries: dict[str, Entry]) -> None:
        self._entries = entries

    def __call__(self, about: frozenset[str] = FIGHTER) -> Callable[[Function], Function]:
        def add(function: Function) -> Function:
            name = function.__name__.lower().removesuffix("_")  # which keeps `set_` from hiding Python's `set`
            self._entries[name] = described(name, function, about)
            return function

        return add


rule_event = _Decorator(_LIBRARY.events)
rule_subject = _Decorator(_LIBRARY.subjects)
rule_condition = _Decorator(_LIBRARY.conditions)
rule_figure = _Decorator(_LIBRARY.figures)
rule_label = _Decorator(_LIBRARY.labels)
rule_action = _Decorator(_LIBRARY.actions)

_FOR_THE_LIVING: set[Callable[..., Any]] = set()


def for_the_living(function: Function) -> Function:
    """Marks an action that does nothing to a dead fighter, or a condition that never holds of one."""
    _FOR_THE_LIVING.add(function)
    return function


def is_for_the_living(word: Entry) -> bool:
    return word.function in _FOR_THE_LIVING
