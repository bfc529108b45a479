"""Validates nodes against a spec, and words each failure with its place and its cure."""

import re
from typing import Any, NamedTuple, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic.fields import FieldInfo
from pydantic_core import ErrorDetails

from components.suggestions import suggestion
from game.content.key_hints import cure_for_key
from game.content.nodes import Node, Route
from game.content.problems import Problem, quoted
from game.content.spec_shapes import Shape, shape_of

Model = TypeVar("Model", bound=BaseModel)

MAX_ERRORS = 200
_KEYS_SHOWN = 10

# pydantic's names for its errors. One for a wrong type is such as `int_parsing` or `finite_number`.
_OUT_OF_RANGE = ("greater_than", "greater_than_equal", "less_than", "less_than_equal")
_WRONG_TYPE_ENDINGS = ("type", "parsing", "size", "float", "number")
_EXPECTED_BY_FIRST_WORD = {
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
_ABOUT_A_KEY = "[key]"  # ends the route of an error in a table's key
_ABOUT_ZERO = re.compile(r"(?<=\. )0 [^.]*")  # a sentence of a key's help


class _FaultyValue(NamedTuple):
    """The value that an error is about, and what the spec expects of it."""

    node: Node
    shape: Shape
    name: str = "the file"
    field: FieldInfo | None = None
    outer_shape: Shape = Shape()  # of the mapping or list that it is in
    route: Route = ()


def validate(node: Node, model: type[Model], problems: list[Problem], report_missing: bool = True) -> Model | None:
    """The spec, or else None, with the reasons added to `problems`."""
    try:
        return model.model_validate(node.plain())
    except ValidationError as failure:
        errors = failure.errors(include_url=False)[:MAX_ERRORS]
    # A union fails once for each member, and a value lost to a comment is already explained.
    explained = {problem.place for problem in problems}
    for error in errors:
        problem = _problem(error, _locate(error["loc"], node, shape_of(model)), shape_of(model))
        is_new = problem.place not in explained or error["type"] in ("missing", "extra_forbidden")
        is_wanted = report_missing or error["type"] != "missing"
        if is_new and is_wanted:
            problems.append(problem)
        explained.add(problem.place)
    return None


def range_of(field: FieldInfo | None) -> str:
    """Such as `0 to 80 tiles/s`, or nothing for a field with no bounds."""
    if field is None:
        return ""
    bounds = []
    for side in ("ge", "gt", "le", "lt"):
        bounds += [getattr(rule, side) for rule in field.metadata if hasattr(rule, side)]
    match bounds:
        case [low, high]:
            return f"{low:g} to {high:g} {_unit_of(field)}".strip()
        case _:
            return ""


def _unit_of(field: FieldInfo) -> str:
    extra = field.json_schema_extra
    return str(extra.get("unit", "")) if isinstance(extra, dict) else ""


def _locate(route: Route, root: Node, shape: Shape) -> _FaultyValue:
    """Steps that the file lacks, such as the tags of unions, are skipped. A list's items go by its name."""
    found = _FaultyValue(root, shape, outer_shape=shape)
    for step in route:
        if step not in found.node.children():
            continue
        outer = found.shape
        found = found._replace(node=found.node.children()[step], shape=outer.inside(step), outer_shape=outer)
        found = found._replace(route=(*found.route, step))
        if isinstance(step, str):
            found = found._replace(name=quoted(step), field=outer.fields.get(step))
    return found


def _problem(error: ErrorDetails, faulty: _FaultyValue, root: Shape) -> Problem:
    node = faulty.node
    route = [step for step in error["loc"] if step != _ABOUT_A_KEY]
    key = str(route[-1]) if route else ""
    is_no_such_key = error["type"] == "literal_error" and _ABOUT_A_KEY in error["loc"]
    if error["type"] == "extra_forbidden" or is_no_such_key:
        cure = cure_for_key(key, node, faulty.outer_shape, faulty.route[:-1], root)
        return Problem(node.label, f"unknown key {quoted(key)}; {cure}")
    if error["type"] == "missing":
        field = faulty.shape.fields.get(key)
        description = field.description if field else None
        return Problem(node.label, f"{quoted(key)} is missing; add it. {description or ''}".strip())
    place = node.label if isinstance(node.value, dict | list) else node.place
    return Problem(place, _wording(error, faulty))


def _wording(error: ErrorDetails, faulty: _FaultyValue) -> str:
    kind = error["type"]
    context = error.get("ctx", {})
    name = faulty.name
    value = faulty.node.value
    allowed = range_of(faulty.field)
    if kind in ("value_error", "assertion_error"):
        return str(context["error"])
    if kind in _OUT_OF_RANGE and allowed:
        return f"{name} is {_described(value)}, which is out of range; give {allowed}{_note_on(value, faulty.field)}"
    if kind == "literal_error" and faulty.shape.words:
        return f"{name} cannot be {_described(value)}; {suggestion(str(value), faulty.shape.words)}"
    if kind == "string_pattern_mismatch" and context["pattern"].startswith("^#"):
        return f'{name} must be a colour in quotes, such as "#ff8800", or a name such as `red`, not {_described(value)}'
    if kind == "string_too_long":
        return f"{name} is too long; shorten it to {context['max_length']} letters"
    if kind == "too_long":
        return f"{name} is too long; shorten it to {context['max_length']} items"
    if expected := _expected_type(kind):
        bounds = f" ({allowed})" if allowed else ""
        cure = _cure(value, expected) or _start_of_mapping(faulty) or _note_on(value, faulty.field)
        return f"{name} must be {expected}{bounds}, not {_described(value)}{cure}"
    message = error["msg"]
    return f"{name}: {message[:1].lower()}{message[1:]}"


def _note_on(value: Any, field: FieldInfo | None) -> str:
    """What 0 means, where the key's help says; or else what is usual, which shows a mistake of unit."""
    if field is None or not range_of(field):
        return ""
    if zero := _ABOUT_ZERO.search(field.description or ""):
        return f". {zero[0]}"
    is_a_number = isinstance(value, int | float) and isinstance(field.default, int | float)
    return f". The default is {field.default:g}" if is_a_number and field.default else ""


def _start_of_mapping(faulty: _FaultyValue) -> str:
    """For a list or a lone value where keys belong."""
    if faulty.shape.is_list or not faulty.route:
        return ""
    if keys := faulty.shape.keys:
        more = ", ..." if len(keys) > _KEYS_SHOWN else ""
        return f"; its keys are {', '.join(keys[:_KEYS_SHOWN])}{more}"
    is_unnamed = faulty.shape.is_table and isinstance(faulty.node.value, list)
    return "; give each entry a name in place of its dash, as in `first:`" if is_unnamed else ""


def _expected_type(kind: str) -> str:
    """In words, if the error is of a wrong type."""
    if not kind.endswith(_WRONG_TYPE_ENDINGS):
        return ""
    first_word, _, _ = kind.partition("_")
    return _EXPECTED_BY_FIRST_WORD.get(first_word, "")


def _described(value: Any) -> str:
    if isinstance(value, dict):
        return "a mapping"
    if isinstance(value, list):
        return "a list"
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
    if re.match(r"-?[\d.]+\s*[^\d.\s-]", value):
        return "; write the number alone, with no unit"
    return ""
