"""Makes the parts of a phrase into a function of its context."""

from collections.abc import Callable
from functools import partial, reduce
from typing import Any

from systems.phrases.parts import About, Constant, Joined, Not, Operation, Part, Use, Wording
from systems.phrases.words import Range

Runnable = Callable[[Any], Any]


def runnable(part: Part) -> Runnable:
    match part:
        case Use():
            return _use(part)
        case About():
            return _about(part)
        case Not():
            opposite = runnable(part.part)
            return lambda context: not opposite(context)
        case Joined():
            return reduce(_both if part.needs_all else _either, map(runnable, part.parts))
        case Operation():
            operator = part.operator
            left = runnable(part.left)
            right = runnable(part.right)
            return lambda context: operator(left(context), right(context))
        case Wording():
            pieces = [runnable(piece) for piece in part.parts]
            return lambda context: "".join(as_text(piece(context)) for piece in pieces)
        case Constant():
            value = part.value
            return lambda _: value


def as_text(value: float | str) -> str:
    return value if isinstance(value, str) else f"{value + 0.0:.2f}".rstrip("0").removesuffix(".")


def _both(first: Runnable, second: Runnable) -> Runnable:
    return lambda context: first(context) and second(context)


def _either(first: Runnable, second: Runnable) -> Runnable:
    return lambda context: first(context) or second(context)


def _use(use: Use) -> Runnable:
    fixed = {}
    worked_out = {}
    for parameter in use.entry.parameters:
        name = parameter.name
        if name not in use.values:
            continue
        value = use.values[name]
        if not isinstance(value, Part):
            fixed[name] = value
        elif parameter.form == "condition":
            fixed[name] = runnable(value)
        else:
            worked_out[name] = _kept_within(parameter.limits, runnable(value))
    function = partial(use.entry.function, **fixed) if fixed else use.entry.function
    if not worked_out:
        return function
    return lambda context: function(context, **{name: value(context) for name, value in worked_out.items()})


def _kept_within(limits: Range | None, figure: Runnable) -> Runnable:
    if limits is None:
        return figure
    return lambda context: min(max(figure(context), limits.low), limits.high)


def _about(about: About) -> Runnable:
    """Of several subjects, a condition asks whether it holds for any, a figure is the sum, and each does an action."""
    subjects = runnable(about.subject)
    word = runnable(about.word)
    gatherers: dict[str, Callable[[Any], Any]] = {"condition": any, "figure": sum, "label": ", ".join, "action": list}
    gather = gatherers[about.noun]
    return lambda context: gather(map(word, subjects(context)))
