"""Validates nodes against a spec, and words each failure with its place and its cure."""

import re
from typing import TYPE_CHECKING, Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic.fields import FieldInfo

from game.content.nodes import Node
from game.content.problems import Problem, quoted, suggestion
from game.content.shapes import Shape, shape_of

if TYPE_CHECKING:
    from pydantic_core import ErrorDetails

Model = TypeVar("Model", bound=BaseModel)

MAX_ERRORS = 200
OUT_OF_RANGE = ("greater_than", "greater_than_equal", "less_than", "less_than_equal")
EXPECTED = {
    "int": "a whole number",
    "float": "a number",
    "finite": "a number",
    "bool": "true or false",
    "string": "text",
    "tuple": "a list, such as `[a, b]`",
    "list": "a list, such as `[a, b]`",
    "dict": "indented `key: value` lines",
    "model": "indented `key: value` lines",
}


def validate(node: Node, model: type[Model], problems: list[Problem]) -> Model | None:
    try:
        return model.model_validate(node.plain())
    except ValidationError as failure:
        # A union fails once for each member, and a value lost to a comment is already explained.
        explained = {problem.place for problem in problems}
        for error in failure.errors(include_url=False)[:MAX_ERRORS]:
            problem = _problem(error, node, shape_of(model))
            if problem.place not in explained or error["type"] in ("missing", "extra_forbidden"):
                problems.append(problem)
                explained.add(problem.place)
        return None


def range_of(field: FieldInfo | None) -> str:
    """Such as `0 to 80 tiles/s`, or nothing for a field with no bounds."""
    rules = field.metadata if field else []
    bounds = [getattr(rule, side) for side in ("ge", "gt", "le", "lt") for rule in rules if hasattr(rule, side)]
    return f"{bounds[0]:g} to {bounds[1]:g} {unit_of(field)}".strip() if len(bounds) == 2 else ""


def unit_of(field: FieldInfo | None) -> str:
    extra = field.json_schema_extra if field else None
    return str(extra.get("unit", "")) if isinstance(extra, dict) else ""


def _problem(error: "ErrorDetails", node: Node, shape: Shape) -> Problem:
    name = "the file"
    field = None
    around = shape
    for step in error["loc"]:
        if step in node.children():
            around = shape
            shape = shape.inside(step)
            node = node.children()[step]
            if isinstance(step, str):
                name = quoted(step)
                field = around.fields.get(step)
    last = str(error["loc"][-1]) if error["loc"] else ""
    if error["type"] == "extra_forbidden":
        cure = "put a space after the colon" if ":" in last else suggestion(last, around.fields)
        return Problem(node.label, f"unknown key {quoted(last)}; {cure}")
    if error["type"] == "missing":
        help = shape.fields[last].description if last in shape.fields else ""
        return Problem(node.label, f"{quoted(last)} is missing; add it. {help or ''}".strip())
    place = node.label if isinstance(node.value, dict | list) else node.place
    return Problem(place, _wording(error, name, node.value, field, shape))


def _wording(error: "ErrorDetails", name: str, value: Any, field: FieldInfo | None, shape: Shape) -> str:
    kind = error["type"]
    context = error.get("ctx", {})
    if kind in ("value_error", "assertion_error"):
        return str(context["error"])
    if kind in OUT_OF_RANGE and range_of(field):
        return f"{name} is {_described(value)}, which is out of range; give {range_of(field)}"
    if kind == "literal_error" and shape.words:
        return f"{name} cannot be {_described(value)}; {suggestion(str(value), shape.words)}"
    if kind == "string_pattern_mismatch" and context["pattern"].startswith("^#"):
        return f'{name} must be a colour in quotes, such as "#ff8800", not {_described(value)}'
    if kind in ("string_too_long", "too_long"):
        return (
            f"{name} is too long; shorten it to {context['max_length']} {'items' if kind == 'too_long' else 'letters'}"
        )
    if (
        expected := EXPECTED.get(kind.split("_")[0])
        if kind.endswith(("type", "parsing", "size", "float", "number"))
        else None
    ):
        bounds = f" ({range_of(field)})" if range_of(field) else ""
        return f"{name} must be {expected}{bounds}, not {_described(value)}{_cure(value, expected)}"
    return f"{name}: {error['msg'][:1].lower()}{error['msg'][1:]}"


def _described(value: Any) -> str:
    if isinstance(value, dict | list):
        return "a mapping" if isinstance(value, dict) else "a list"
    return "empty" if value in ("", None) else quoted(value)


def _cure(value: Any, expected: str) -> str:
    if not isinstance(value, str):
        return "; put it in quotes" if expected == "text" else ""
    if "number" not in expected:
        return "; put a space after the colon" if re.match(r"\w+:\S", value) else ""
    if re.fullmatch(r"-?[\d.]+,[\d,.]+", value):
        return "; write decimals with a point, and thousands with no comma"
    if re.fullmatch(r"\d+:\d\d", value):
        return "; write a time as plain seconds"
    return "; write the number alone, with no unit" if re.match(r"-?[\d.]+\s*[^\d.\s-]", value) else ""
