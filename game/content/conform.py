"""Reads a file's text as its spec expects it: numbers as numbers, and keys and words in any letter case."""

import re
from collections.abc import Iterator
from typing import Any

from game.content.nodes import Node
from game.content.problems import Problem, quoted
from game.content.reader import duplicate_key
from game.content.spec_shapes import Shape
from game.content.spelling import as_key, in_british

NUMBER = re.compile(r"[-+]?([0-9]{1,30}(\.[0-9]{0,40})?|\.[0-9]{1,40})([eE][-+]?[0-9]{1,3})?$")
TRUTHS = {"true": True, "false": False}
NULLS = ("null", "Null", "NULL", "~")
_HASH_WORD = re.compile(r"\s*(#[^\s,\]}]{1,40})")


def conform(node: Node, shape: Shape, problems: list[Problem]) -> Node:
    if isinstance(node.value, dict):
        return node.holding(_entries(node, shape, problems))
    if isinstance(node.value, list):
        items = [conform(item, shape.inside(index), problems) for index, item in enumerate(node.value)]
        return node.holding(items)
    if not isinstance(node.value, str):
        return node
    if node.value == "" and node.is_bare:
        return node.holding(_blank(node, shape, problems))
    return node.holding(_scalar(node, shape))


def _entries(node: Node, shape: Shape, problems: list[Problem]) -> dict[str, Node]:
    keys = shape.keys
    entries: dict[str, Node] = {}
    for key, child in node.value.items():
        if key not in keys and in_british(as_key(key)) in keys:
            key = in_british(as_key(key))
        if key in entries:
            problems.append(duplicate_key(key, entries[key].label, child.label))
        entries[key] = conform(child, shape.inside(key), problems)
    if shape.is_table:
        problems.extend(_namesakes(entries))
    return entries


def _namesakes(table: dict[str, Node]) -> Iterator[Problem]:
    """Most tables take such names for one, and would lose the first. A legend's symbols do differ by their case."""
    first_spelt: dict[str, str] = {}
    for name, entry in table.items():
        earlier = first_spelt.setdefault(as_key(name), name)
        if earlier != name and len(name) > 1:
            other = f"{quoted(earlier)} on line {table[earlier].label.line}"
            yield Problem(entry.label, f"{quoted(name)} may be taken for {other}; rename or remove one", warning=True)


def _blank(node: Node, shape: Shape, problems: list[Problem]) -> Any:
    """A key with nothing after it. Under a mapping's key, that is what commenting out its entries leaves."""
    if comment := _value_lost_to_comment(node):
        problems.append(Problem(node.place, f'`#` starts a comment, so this has no value; write "{comment}" in quotes'))
    if shape.fields or shape.is_table:
        return {}
    if shape.admits(type(None)) or not shape.options:
        return None
    return [] if shape.is_list else ""


def _value_lost_to_comment(node: Node) -> str | None:
    """The `#word` that stands where an empty value should be, as in `colour: #ff0000`."""
    if node.place.line > len(node.lines):
        return None
    found = _HASH_WORD.match(node.lines[node.place.line - 1], node.place.column - 1)
    return found[1] if found else None


def _scalar(node: Node, shape: Shape) -> Any:
    text = node.value.strip()
    if node.is_block and "\n" in text:
        return node.value
    only_text = shape.admits(str) and not shape.admits(int, float, bool)
    may_be_null = shape.admits(type(None)) or not only_text
    if text in NULLS and node.is_bare and may_be_null:
        return None
    if as_key(text) in shape.words:
        return as_key(text)
    if only_text:
        return node.value if "\n" in text or node.is_quoted else text
    only_numbers = shape.admits(int, float) and not shape.admits(str)
    if NUMBER.match(text) and (node.is_bare or only_numbers):
        return int(text) if text.lstrip("+-").isdigit() else float(text)
    may_be_truth = shape.admits(bool) or not shape.admits(int, float)
    if text.lower() in TRUTHS and node.is_bare and may_be_truth:
        return TRUTHS[text.lower()]
    return node.value
