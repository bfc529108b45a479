"""Reads a file's text as its spec expects it: numbers as numbers, and keys and words in any letter case."""

import re
from typing import Any

from game.common.paths import readable
from game.content.nodes import Node
from game.content.problems import Problem
from game.content.reader import NULLS, composed, duplicate, swallowed_by_comment
from game.content.shapes import Shape

NUMBER = re.compile(r"[-+]?([0-9]{1,30}(\.[0-9]{0,40})?|\.[0-9]{1,40})([eE][-+]?[0-9]{1,3})?$")
TRUTHS = {"true": True, "false": False}


def as_name(text: str) -> str:
    """The one spelling by which a file and a mention of it are matched."""
    return composed(readable(text), "NFKC").strip().lower()


def as_key(text: str) -> str:
    """`Run speed` and `run-speed` are `run_speed`."""
    return re.sub(r"[\s-]+", "_", as_name(text))


def conform(node: Node, shape: Shape, problems: list[Problem]) -> Node:
    if isinstance(node.value, dict):
        return node.holding(_entries(node, shape, problems))
    if isinstance(node.value, list):
        return node.holding([conform(item, shape.inside(index), problems) for index, item in enumerate(node.value)])
    if not isinstance(node.value, str):
        return node
    if node.value == "" and not node.style:
        return node.holding(_blank(node, shape, problems))
    return node.holding(_scalar(node, shape))


def _entries(node: Node, shape: Shape, problems: list[Problem]) -> dict[str, Node]:
    fields = shape.fields
    entries: dict[str, Node] = {}
    for written, child in node.value.items():
        key = as_key(written) if written not in fields and as_key(written) in fields else written
        if key in entries:
            problems.append(duplicate(key, entries[key].label, child.label))
        entries[key] = conform(child, shape.inside(key), problems)
    return entries


def _blank(node: Node, shape: Shape, problems: list[Problem]) -> Any:
    """A key with nothing after it. Under a mapping's key, that is what commenting out its entries leaves."""
    if comment := swallowed_by_comment(node):
        problems.append(Problem(node.place, f'`#` starts a comment, so this has no value; write "{comment}" in quotes'))
    if shape.fields or shape.is_table:
        return {}
    if shape.admits(type(None)) or not shape.options:
        return None
    return [] if shape.is_list else ""


def _scalar(node: Node, shape: Shape) -> Any:
    if node.style == "|" and "\n" in node.value.strip():
        return node.value
    text = node.value.strip()
    bare = not node.style
    only_text = shape.admits(str) and not shape.admits(int, float, bool)
    if bare and text in NULLS and (not only_text or shape.admits(type(None))):
        return None
    if as_key(text) in shape.words:
        return as_key(text)
    if only_text:
        return node.value if "\n" in text or node.style in ("'", '"') else text
    if NUMBER.match(text) and (bare or (shape.admits(int, float) and not shape.admits(str))):
        return int(text) if text.lstrip("+-").isdigit() else float(text)
    if bare and text.lower() in TRUTHS and (shape.admits(bool) or not shape.admits(int, float)):
        return TRUTHS[text.lower()]
    return node.value
