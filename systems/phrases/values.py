"""Reads the plain values between a word's brackets."""

import ast
import math
from typing import Any

from components.errors import UserError
from systems.phrases.words import Parameter

MAX_TEXT = 120  # letters
MAX_NAMES = 20


def plain_value(node: ast.expr, parameter: Parameter, subject: str) -> Any:
    """`subject` is how a message speaks of the parameter."""
    match parameter.form:
        case "truth":
            return _truth(_spelling(node), subject)
        case "word":
            return _word(_spelling(node), parameter, subject)
        case "names":
            return _names(node, subject)
        case "text" | "message":
            return _text(node, subject)
    return _number(_spelling(node), parameter, subject)


def is_number(node: ast.expr) -> bool:
    unsigned = node.operand if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub | ast.UAdd) else node
    return isinstance(unsigned, ast.Constant) and isinstance(unsigned.value, int | float)


def _spelling(node: ast.expr) -> str:
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        return node.value.lower()
    return ast.unparse(node).replace(" ", "")  # rail-gun is a word here


def _truth(text: str, subject: str) -> bool:
    if text not in ("true", "false", "yes", "no"):
        raise UserError(f"{subject} must be true or false, not {text}")
    return text in ("true", "yes")


def _word(text: str, parameter: Parameter, subject: str) -> str:
    if parameter.choices and text not in parameter.choices:
        raise UserError(f"{subject} must be one of {', '.join(parameter.choices)}, not {text}")
    return text


def _names(node: ast.expr, subject: str) -> tuple[str, ...]:
    items = node.elts if isinstance(node, ast.List | ast.Tuple) else [node]
    if not 0 < len(items) <= MAX_NAMES:
        raise UserError(f"{subject} must be a name, or a list of up to {MAX_NAMES}")
    return tuple(map(_spelling, items))


def _text(node: ast.expr, subject: str) -> str:
    if not (isinstance(node, ast.Constant) and isinstance(node.value, str)):
        raise UserError(f'{subject} must be in quotes, such as "Well done"')
    if len(node.value) > MAX_TEXT or not node.value.isprintable():
        raise UserError(f"{subject} must be one line of at most {MAX_TEXT} letters")
    return node.value


def _number(text: str, parameter: Parameter, subject: str) -> float:
    try:
        number = float(text)
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        example = parameter.default if isinstance(parameter.default, int | float) else 1
        raise UserError(f"{subject} must be a number, such as {example:g}, not {text}")
    limits = parameter.limits
    if limits and not limits.low <= number <= limits.high:
        raise UserError(f"{subject} must be from {limits.low:g} to {limits.high:g} ({limits.unit}), not {text}")
    return int(number) if number.is_integer() else number
