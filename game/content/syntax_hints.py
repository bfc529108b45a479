"""Says what a YAML syntax error means to the person who made it."""

import re
from collections.abc import Sequence

import yaml

from game.content.problems import Place, Problem

ROW_INDENT = "this row is indented less than the map's first row; indent all rows alike, and use `.` for air"
_NO_SPACE_AFTER_COLON = re.compile(r"\s*\w+:\S")

# What the parser says, and what to tell the user.
HINTS = {
    "nesting depth": "nested far too deep; flatten it",
    "escape": "a backslash inside double quotes starts an escape; use single quotes, or `/` in paths",
    "hexdecimal": "a backslash inside double quotes starts an escape; use single quotes, or `/` in paths",
    "quoted scalar": "this quote is never closed; add the closing quote",
    "flow sequence": "this `[` is not closed, or a comma is missing; mind that `#` starts a comment unless in quotes",
    "flow mapping": "this `{` is not closed, or a comma is missing; mind that `#` starts a comment unless in quotes",
    "an alias": "`*` has a meaning in YAML; put it in quotes",
    "an anchor": "`&` has a meaning in YAML; put it in quotes",
    "a tag": "`!` has a meaning in YAML; put it in quotes",
    "a directive": "`%` has a meaning in YAML; put it in quotes",
    "a block scalar": "nothing may follow `|` or `>` on its line; start the text on the next, or put it in quotes",
    "simple key": "expected `key: value` here, with a space after the colon; indent it if it continues the line above",
    "mapping values": "a colon is out of place; line this key up with its neighbours, or put text with `: ` in quotes",
    "cannot start any token": "this character has a meaning in YAML; put the text in quotes",
}


def explain_syntax(error: yaml.MarkedYAMLError, file: str, lines: Sequence[str]) -> Problem:
    said = f"{error.context or ''} {error.problem}".strip()
    is_about_opening = any(words in said for words in ("unexpected", "simple key", "flow"))
    mark = error.context_mark if is_about_opening else error.problem_mark
    place = Place(file, mark.line + 1, mark.column + 1) if mark else Place(file)
    row = place.line - 1
    if hint := _hint_from_line(lines, row):
        return Problem(place, hint)
    if "mapping values" in said and row > 0 and _NO_SPACE_AFTER_COLON.match(lines[row - 1]):
        colon_above = Place(file, place.line - 1, lines[row - 1].index(":") + 1)
        return Problem(colon_above, "put a space after this colon")
    for words, hint in HINTS.items():
        if words in said:
            return Problem(place, hint)
    return Problem(place, f"not valid YAML ({error.problem}); check the indentation, and put odd text in quotes")


def _hint_from_line(lines: Sequence[str], row: int) -> str:
    """For the mistakes that the line shows better than the parser's words do."""
    line = lines[row] if row < len(lines) else ""
    if line.lstrip(" ").startswith("\t"):
        return "a tab indents this line; use spaces"
    if line.lstrip().startswith("```"):
        return "this is a Markdown fence, copied along with the text; remove the lines of backticks"
    opening = _key_above(lines, row)
    if ":" not in line and opening.lower().startswith("tiles"):
        return ROW_INDENT if "|" in opening else "write `tiles: |`, with the rows indented below it"
    return ""


def _key_above(lines: Sequence[str], row: int) -> str:
    """The nearest line above that starts with a top-level key."""
    for line in reversed(lines[:row]):
        if re.match(r"\w+ *:", line):
            return line
    return ""
