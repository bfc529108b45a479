"""The structure of a phrase. Python's parser gives it, and nothing in it is ever run."""

import ast
import operator
import re
import warnings
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from components.errors import UserError
from components.specs.phrase import QUOTED

MAX_PIECES = 150  # of a parsed phrase, which bounds how deep it can nest
LARGEST = 1e9  # of any step of arithmetic
FORM = "write a name, with any values in brackets, such as `health_below(0.3)`; join conditions by and, or, not"
_LONE_EQUALS = re.compile(r"^[^(]*[^=<>!]=[^=]|\)\s*=[^=]")
_RESERVED_NAME = re.compile(r"\b(in|for|from|if|is|as|with|while|break|return)\s*[=(]")

Operator = Callable[[float, float], Any]


def _bounded(step: Operator) -> Operator:
    return lambda left, right: min(max(step(left, right), -LARGEST), LARGEST)


def _zero_for_zero(division: Operator) -> Operator:
    return lambda left, right: division(left, right) if right else 0


COMPARISONS: dict[type, Operator] = {
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
}
ARITHMETIC: dict[type, Operator] = {
    ast.Add: _bounded(operator.add),
    ast.Sub: _bounded(operator.sub),
    ast.Mult: _bounded(operator.mul),
    ast.Div: _bounded(_zero_for_zero(operator.truediv)),
    ast.FloorDiv: _bounded(_zero_for_zero(operator.floordiv)),
    ast.Mod: _zero_for_zero(operator.mod),
}


@lru_cache(maxsize=1024)
def parsed(phrase: str) -> ast.expr:
    """On one line, and in lower case but for what is in quotes."""
    pieces = QUOTED.split(" ".join(phrase.split()))
    pieces[::2] = [piece.lower() for piece in pieces[::2]]
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse("".join(pieces), mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise UserError(f"cannot read `{phrase}`; {_hint(''.join(pieces[::2]))}") from None
    if sum(1 for _ in ast.walk(tree)) > MAX_PIECES:
        raise UserError("this phrase is too involved; split it in two")
    return tree


def _hint(unquoted: str) -> str:
    if unquoted.count("(") != unquoted.count(")"):
        return "match the brackets, and inside [ ] quote a phrase that has a comma"
    if reserved := _RESERVED_NAME.search(unquoted):
        return f"nothing is called `{reserved[1]}`; `godash list` gives each word's values"
    if _LONE_EQUALS.search(unquoted):
        return "compare with `==`"
    return f"{FORM}; put text in quotes"
