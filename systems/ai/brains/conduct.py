"""What an action does and what a condition implies, stated so that a brain can be judged without being run."""

from collections.abc import Callable
from typing import Any, Final, Literal, NamedTuple, TypeVar

from systems.phrases.words import Entry

Function = TypeVar("Function", bound=Callable[..., Any])

BESIDE: Final = "beside it"
NO_ENEMY: Final = "with no enemy in view"
NOW_AND_THEN = "now and then"  # a failure that passes by itself


class Conduct(NamedTuple):
    """A decorator for an action. Of one that has none, nothing is assumed."""

    moves: bool = False
    fires: bool = False
    needs_gun: Literal["", "beside it", "somewhere"] = ""  # where an action that fires must be, for it to make sense
    ends: Literal["in time", "at once", "never", "with no enemy in view"] = "in time"
    fails: str = ""  # when it does, as in "with no goal"
    sure_when: str = ""  # a condition under which it does not fail

    def __call__(self, function: Function) -> Function:
        _CONDUCTS[function] = self
        return function


class Logic(NamedTuple):
    """A decorator for a condition."""

    implies: str = ""  # a condition that holds whenever this does
    widens_with: str = ""  # a parameter: the greater it is, the more often this holds
    is_steady: bool = True  # whether it gives one answer however often it is asked in a turn

    def __call__(self, function: Function) -> Function:
        _LOGICS[function] = self
        return function


_CONDUCTS: dict[Callable[..., Any], Conduct] = {}
_LOGICS: dict[Callable[..., Any], Logic] = {}
_RARE: set[Callable[..., Any]] = set()
_UNSTATED = Conduct(moves=True, fires=True, fails=NOW_AND_THEN)


def conduct_of(action: Entry) -> Conduct:
    return _CONDUCTS.get(action.function, _UNSTATED)


def is_stated(action: Entry) -> bool:
    return action.function in _CONDUCTS


def logic_of(condition: Entry) -> Logic:
    return _LOGICS.get(condition.function, Logic())


def rare(function: Function) -> Function:
    """Marks a word that a short match may give no occasion for."""
    _RARE.add(function)
    return function


def is_rare(word: Entry) -> bool:
    return word.function in _RARE or not word.is_built_in
