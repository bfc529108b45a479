"""Says what a YAML syntax error means to the person who made it."""

import re
from collections.abc import Sequence

import yaml

from game.content.problems import Place, Problem

ROW_INDENT = "this row is indented less than the map's first row; indent all rows alike, and use `.` for air"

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
    about_opening = "unexpected" in said or "simple key" in said or "flow" in said
    mark = error.context_mark if about_opening else error.problem_mark
    row, column = (mark.line, mark.column) if mark else (0, 0)
    place = Place(file, row + 1, column + 1)
    line = lines[row] if row < len(lines) else ""
    if re.match(r" *\t", line):
        return Problem(place, "a tab indents this line; use spaces")
    if line.lstrip().startswith("```"):
        return Problem(place, "this is a Markdown fence, copied along with the text; remove the lines of backticks")
    if ":" not in line and (opening := _key_above(lines, row)).lower().startswith("tiles"):
        return Problem(place, ROW_INDENT if "|" in opening else "write `tiles: |`, with the rows indented below it")
    if "mapping values" in said and row and re.match(r"\s*\w+:\S", lines[row - 1]):
        return Problem(Place(file, row, lines[row - 1].index(":") + 1), "put a space after this colon")
    for words, hint in HINTS.items():
        if words in said:
            return Problem(place, hint)
    return Problem(place, f"not valid YAML ({error.problem}); check the indentation, and put odd text in quotes")


def _key_above(lines: Sequence[str], row: int) -> str:
    return next((line for line in reversed(lines[:row]) if re.match(r"\w+ *:", line)), "")
