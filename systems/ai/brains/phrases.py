"""Reads phrases such as `health_below(0.3) and not enemy_in_view`.

Python's parser gives their structure, and nothing in them is ever run: each name is looked up in the library.
"""

import ast
import difflib
import math
import warnings
from collections.abc import Callable, Collection
from functools import lru_cache, partial
from typing import Any

from components.errors import UserError
from systems.ai.brains.library import Entry, Parameter, Steps, Vocabulary
from systems.ai.mind import Mind

MAX_PIECES = 150  # of a parsed phrase, which bounds how deep it can nest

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
    close = difflib.get_close_matches(name.lower(), known, 1)
    hint = f"did you mean `{close[0]}`?" if close else f"choose from {', '.join(sorted(known)[:60]) or 'none'}"
    return f"there is no {kind} `{name}`; {hint}"


@lru_cache(maxsize=1024)
def _parsed(phrase: str) -> ast.expr:
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(" ".join(phrase.lower().split()), mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        split = phrase.count("(") != phrase.count(")")
        hint = "match the brackets, and inside [ ] quote a phrase that has a comma" if split else _FORM
        raise UserError(f"cannot read `{phrase}`; {hint}") from None
    if sum(1 for _ in ast.walk(tree)) > MAX_PIECES:
        raise UserError("this phrase is too involved; split it between two exits or nodes")
    return tree


_FORM = "write a name, with any values in brackets, such as `health_below(0.3)`; join conditions by and, or, not"


def _test(node: ast.expr, library: Vocabulary) -> Test:
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
        opposite = _test(node.operand, library)
        return lambda mind: not opposite(mind)
    if not isinstance(node, ast.BoolOp):
        return _call(node, "condition", library.conditions, library.actions)
    first, *others = (_test(part, library) for part in node.values)
    for other in others:
        first = _both(first, other) if isinstance(node.op, ast.And) else _either(first, other)
    return first


def _both(first: Test, second: Test) -> Test:
    return lambda mind: first(mind) and second(mind)


def _either(first: Test, second: Test) -> Test:
    return lambda mind: first(mind) or second(mind)


def _call(node: ast.expr, kind: str, entries: dict[str, Entry], misplaced: Collection[str]) -> Callable[[Mind], Any]:
    name = node.func if isinstance(node, ast.Call) else node
    if not isinstance(name, ast.Name):
        raise UserError(f"cannot read `{ast.unparse(node)}`; {_FORM}")
    if name.id not in entries:
        if name.id in misplaced:
            raise UserError(f"`{name.id}` is no {kind}; actions go under `do`, and conditions say when")
        raise UserError(unknown(kind, name.id, entries))
    entry = entries[name.id]
    return partial(entry.function, **_arguments(node, entry)) if isinstance(node, ast.Call) else entry.function


def _arguments(call: ast.Call, entry: Entry) -> dict[str, Any]:
    parameters = {parameter.name: parameter for parameter in entry.parameters}
    if len(call.args) > len(parameters) or (call.keywords and not parameters):
        raise UserError(f"`{entry.name}` takes {'only ' + ', '.join(parameters) if parameters else 'no values'}")
    given = dict(zip(parameters, call.args, strict=False))
    for keyword in call.keywords:
        if keyword.arg not in parameters:
            raise UserError(unknown(f"parameter of `{entry.name}` called", keyword.arg or "**", parameters))
        if keyword.arg in given:
            raise UserError(f"`{keyword.arg}` of `{entry.name}` is given twice; remove one")
        given[keyword.arg] = keyword.value
    return {name: _value(node, parameters[name], entry.name) for name, node in given.items()}


def _value(node: ast.expr, parameter: Parameter, owner: str) -> float | str | bool:
    quoted = node.value if isinstance(node, ast.Constant) else None
    text = quoted if isinstance(quoted, str) else ast.unparse(node).replace(" ", "")  # rail-gun is a word here
    subject = f"`{parameter.name}` of `{owner}`"
    if isinstance(parameter.default, bool):
        if text not in ("true", "false", "yes", "no"):
            raise UserError(f"{subject} must be true or false, not {text}")
        return text in ("true", "yes")
    if isinstance(parameter.default, str):
        if parameter.choices and text not in parameter.choices:
            raise UserError(f"{subject} must be one of {', '.join(parameter.choices)}, not {text}")
        return text
    try:
        number = float(text)
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        raise UserError(f"{subject} must be a number, such as {parameter.default:g}, not {text}")
    if parameter.low is not None and parameter.high is not None and not parameter.low <= number <= parameter.high:
        raise UserError(
            f"{subject} must be from {parameter.low:g} to {parameter.high:g} ({parameter.unit}), not {text}"
        )
    return int(number) if number.is_integer() else number
