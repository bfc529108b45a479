"""Reads phrases such as `health_below(0.3) and not enemy_in_view`.

Python's parser gives their structure, and nothing in them is ever run: each name is looked up in the library.
"""

import ast
import math
import warnings
from collections.abc import Callable, Collection
from functools import lru_cache, partial, reduce
from typing import Any

from components.errors import UserError
from components.suggestions import suggestion
from systems.ai.brains.library import Entry, Parameter, Steps, Vocabulary
from systems.ai.mind import Mind

MAX_PIECES = 150  # of a parsed phrase, which bounds how deep it can nest
MOST_NAMES_LISTED = 60
_FORM = "write a name, with any values in brackets, such as `health_below(0.3)`; join conditions by and, or, not"

Test = Callable[[Mind], bool]
Action = Callable[[Mind], Steps]


def read_condition(phrase: str, library: Vocabulary) -> Test:
    return _test(_parsed(phrase), library)


def read_action(phrase: str, library: Vocabulary) -> Action:
    node = _parsed(phrase)
    if isinstance(node, ast.BoolOp | ast.Tuple):
        raise UserError("give several actions as a list, such as `[wander, shoot]`")
    return _call(node, "action", library.actions, library.conditions)


def unknown(kind: str, name: str, known: Collection[str]) -> str:
    """The message for a name that is not among those known."""
    return f"there is no {kind} `{name}`; {suggestion(name, known, MOST_NAMES_LISTED, 'choose from none')}"


@lru_cache(maxsize=1024)
def _parsed(phrase: str) -> ast.expr:
    one_line = " ".join(phrase.lower().split())
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(one_line, mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        unmatched = phrase.count("(") != phrase.count(")")
        hint = "match the brackets, and inside [ ] quote a phrase that has a comma" if unmatched else _FORM
        raise UserError(f"cannot read `{phrase}`; {hint}") from None
    if sum(1 for _ in ast.walk(tree)) > MAX_PIECES:
        raise UserError("this phrase is too involved; split it between two exits or nodes")
    return tree


def _test(node: ast.expr, library: Vocabulary) -> Test:
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
        opposite = _test(node.operand, library)
        return lambda mind: not opposite(mind)
    if not isinstance(node, ast.BoolOp):
        return _call(node, "condition", library.conditions, library.actions)
    join = _both if isinstance(node.op, ast.And) else _either
    return reduce(join, [_test(part, library) for part in node.values])


def _both(first: Test, second: Test) -> Test:
    return lambda mind: first(mind) and second(mind)


def _either(first: Test, second: Test) -> Test:
    return lambda mind: first(mind) or second(mind)


def _call(node: ast.expr, kind: str, entries: dict[str, Entry], misplaced: Collection[str]) -> Callable[[Mind], Any]:
    """The named function, with its values filled in. `misplaced` are the names of the other kind."""
    name = node.func if isinstance(node, ast.Call) else node
    if not isinstance(name, ast.Name):
        raise UserError(f"cannot read `{ast.unparse(node)}`; {_FORM}")
    if name.id not in entries:
        if name.id in misplaced:
            raise UserError(f"`{name.id}` is no {kind}; actions go under `do`, and conditions say when")
        raise UserError(unknown(kind, name.id, entries))
    entry = entries[name.id]
    if isinstance(node, ast.Call):
        return partial(entry.function, **_arguments(node, entry))
    return entry.function


def _arguments(call: ast.Call, entry: Entry) -> dict[str, Any]:
    parameters = {parameter.name: parameter for parameter in entry.parameters}
    if len(call.args) > len(parameters) or (call.keywords and not parameters):
        takes = "only " + ", ".join(parameters) if parameters else "no values"
        raise UserError(f"`{entry.name}` takes {takes}")
    given = dict(zip(parameters, call.args, strict=False))
    for keyword in call.keywords:
        if keyword.arg not in parameters:
            raise UserError(unknown(f"parameter of `{entry.name}` called", keyword.arg or "**", parameters))
        if keyword.arg in given:
            raise UserError(f"`{keyword.arg}` of `{entry.name}` is given twice; remove one")
        given[keyword.arg] = keyword.value
    return {name: _value(node, parameters[name], entry.name) for name, node in given.items()}


def _value(node: ast.expr, parameter: Parameter, owner: str) -> float | str | bool:
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        text = node.value
    else:
        text = ast.unparse(node).replace(" ", "")  # rail-gun is a word here
    subject = f"`{parameter.name}` of `{owner}`"
    if isinstance(parameter.default, bool):
        return _truth(text, subject)
    if isinstance(parameter.default, str):
        return _word(text, parameter, subject)
    return _number(text, parameter, subject)


def _truth(text: str, subject: str) -> bool:
    if text not in ("true", "false", "yes", "no"):
        raise UserError(f"{subject} must be true or false, not {text}")
    return text in ("true", "yes")


def _word(text: str, parameter: Parameter, subject: str) -> str:
    if parameter.choices and text not in parameter.choices:
        raise UserError(f"{subject} must be one of {', '.join(parameter.choices)}, not {text}")
    return text


def _number(text: str, parameter: Parameter, subject: str) -> float:
    try:
        number = float(text)
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        raise UserError(f"{subject} must be a number, such as {parameter.default:g}, not {text}")
    low = parameter.low
    high = parameter.high
    if low is not None and high is not None and not low <= number <= high:
        raise UserError(f"{subject} must be from {low:g} to {high:g} ({parameter.unit}), not {text}")
    return int(number) if number.is_integer() else number
