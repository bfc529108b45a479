"""Words are Python functions. The first paragraph of a docstring, and the annotated parameters, describe each."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, NamedTuple, get_args, get_origin

# What a parameter is written as. A `figure` and a `message` are worked out afresh each time, and a `condition` is
# handed over as a function. `names` is one name or a list of them, and `text` keeps its letter case.
Form = Literal["number", "truth", "word", "names", "text", "figure", "condition", "message"]


class Range(NamedTuple):
    """The values that a parameter may take."""

    low: float
    high: float
    unit: str


class Written(NamedTuple):
    """For a parameter whose default does not tell its form."""

    form: Form


class NameOf(NamedTuple):
    """For a parameter that names something, such as a weapon. `besides` are words that it takes as well."""

    noun: str
    besides: tuple[str, ...] = ()


Share = Annotated[float, Range(0, 1, "share")]
Seconds = Annotated[float, Range(0, 3600, "seconds")]
Tiles = Annotated[float, Range(0, 1000, "tiles")]
Count = Annotated[float, Range(0, 1000, "count")]
Text = Annotated[str, Written("text")]

REQUIRED: Any = inspect.Parameter.empty


class Parameter(NamedTuple):
    name: str
    default: Any
    form: Form
    limits: Range | None = None
    choices: tuple[str, ...] = ()
    names: NameOf | None = None


class Entry(NamedTuple):
    """One word."""

    name: str
    help: str
    parameters: tuple[Parameter, ...]
    function: Callable[..., Any]
    needs: frozenset[str] = frozenset()  # what it must be told of, such as a fighter; for an event, what it tells of

    @property
    def is_built_in(self) -> bool:
        """And not a plug-in's."""
        return self.function.__module__.startswith("systems.")


@dataclass(frozen=True)
class Vocabulary:
    """Each word's function is given one thing to look at or act on, its context, and then its parameters."""

    conditions: dict[str, Entry] = field(default_factory=dict)
    actions: dict[str, Entry] = field(default_factory=dict)
    figures: dict[str, Entry] = field(default_factory=dict)  # numbers, which a condition may compare
    labels: dict[str, Entry] = field(default_factory=dict)  # text, which a message may hold
    events: dict[str, Entry] = field(default_factory=dict)
    subjects: dict[str, Entry] = field(default_factory=dict)  # written before a dot; each gives a list of contexts

    def tables(self) -> Mapping[str, dict[str, Entry]]:
        """By what one of their words is called."""
        return {
            "condition": self.conditions,
            "action": self.actions,
            "figure": self.figures,
            "label": self.labels,
            "event": self.events,
            "subject": self.subjects,
        }


def described(name: str, function: Callable[..., Any], needs: frozenset[str] = frozenset()) -> Entry:
    _context, *others = inspect.signature(function).parameters.values()
    parameters = tuple(_described_parameter(name, parameter) for parameter in others)
    docstring = inspect.getdoc(function) or ""
    first_paragraph = docstring.split("\n\n")[0]
    return Entry(name, " ".join(first_paragraph.split()), parameters, function, needs)


def _described_parameter(owner: str, parameter: inspect.Parameter) -> Parameter:
    hint = parameter.annotation
    notes = {type(note): note for note in getattr(hint, "__metadata__", ())}
    if Written in notes:
        form = notes[Written].form
    elif NameOf in notes:
        form = "word"
    else:
        form = _form_of_default(owner, parameter)
    choices = get_args(hint) if get_origin(hint) is Literal else ()
    return Parameter(parameter.name, parameter.default, form, notes.get(Range), choices, notes.get(NameOf))


def _form_of_default(owner: str, parameter: inspect.Parameter) -> Form:
    default = parameter.default
    if isinstance(default, bool):
        return "truth"
    if isinstance(default, str):
        return "word"
    if isinstance(default, int | float):
        return "number"
    raise TypeError(f"`{parameter.name}` of `{owner}` needs a default that is a number, a word, True or False")
