"""Changes one value in a YAML file's text, and leaves every other character as it was."""

import json
from collections.abc import Sequence
from itertools import accumulate
from typing import Any

import yaml

from game.content.conform import as_key
from game.content.documents import dump_yaml


def spliced(text: str, route: Sequence[str], value: str | None) -> str:
    """`text`, a mapping that our reader has accepted, with `value` at `route`. Missing keys are added."""
    file = _File(text)
    mapping: Any = yaml.compose(text, yaml.CSafeLoader)
    for depth, step in enumerate(route):
        # Field names may be in any letter case, but a legend's symbols may not.
        found = [pair for pair in mapping.value if step == (pair[0].value if depth else as_key(pair[0].value))]
        rest = _nested(route[depth + 1 :], value)
        if not found:
            return file.added(mapping, step, rest)
        key, node = found[0]
        if not (isinstance(rest, dict) and isinstance(node, yaml.MappingNode)):
            return file.replaced(mapping, key, node, rest)
        mapping = node
    return text


def _nested(route: Sequence[str], value: str | None) -> Any:
    return {route[0]: _nested(route[1:], value)} if route else value


def _inline(value: Any, in_brackets: bool) -> str:
    if in_brackets or not isinstance(value, str) or "\n" in value:
        return json.dumps(value, ensure_ascii=False)
    return dump_yaml({"key": value}).removeprefix("key: ").rstrip("\n")


class _File:
    def __init__(self, text: str) -> None:
        self.text = text
        self.lines = text.splitlines(keepends=True)
        self.starts = [0, *accumulate(map(len, self.lines))]
        self.newline = "\r\n" if "\r\n" in text else "\n"

    def offset(self, mark: yaml.Mark) -> int:
        return self.starts[mark.line] + mark.column

    def added(self, mapping: yaml.MappingNode, key: str, value: Any) -> str:
        """A line goes before the last entry's comments, which keeps `tiles` at the end. A block goes last."""
        if mapping.flow_style:
            at = self.offset(mapping.end_mark) - 1
            comma = "" if self.text[:at].rstrip()[-1] in "{," else ", "
            return self.swap(at, at, f"{comma}{_inline(key, True)}: {_inline(value, True)}")
        last_key, last_value = mapping.value[-1]
        indent = " " * last_key.start_mark.column
        entry = f"{indent}{_inline(key, False)}:"
        if _is_block(value):
            at = self.offset(mapping.end_mark)
            opening = "" if self.text[at - 1] in "\r\n" else self.newline
            return self.swap(at, at, f"{opening}{entry} |{self.newline}{self.rows(value, indent + '  ')}")
        line = last_key.start_mark.line
        if last_value.end_mark.line == line and self.lines[line][-1] in "\r\n":
            line += 1
        elif len(mapping.value) > 1:
            while line > mapping.value[-2][1].end_mark.line and self.lines[line - 1].lstrip().startswith("#"):
                line -= 1
        return self.swap(self.starts[line], self.starts[line], f"{entry} {_inline(value, False)}{self.newline}")

    def replaced(self, mapping: yaml.MappingNode, key: yaml.Node, node: yaml.Node, value: Any) -> str:
        start = self.offset(node.start_mark)
        end = self.offset(node.end_mark)
        style = getattr(node, "style", "")
        if style == "|" and _is_block(value):
            return self.block_replaced(key, node, value)
        if style in ("|", ">"):
            end = start + len(self.text[start:end].rstrip())
        gap = "" if self.text[start - 1].isspace() else " "
        return self.swap(start, end, gap + _inline(value, bool(mapping.flow_style)))

    def block_replaced(self, key: yaml.Node, node: yaml.Node, value: str) -> str:
        """Keeps the block's header, its indentation, the blank lines round it, and the lines that are unchanged."""
        first = node.start_mark.line + 1
        old = node.value.splitlines()
        filled = [number for number, row in enumerate(old) if row.strip()]
        if not filled:
            opening = "" if self.lines[first - 1][-1] in "\r\n" else self.newline
            rows = self.rows(value, " " * (key.start_mark.column + 2))
            return self.swap(self.starts[first], self.offset(node.end_mark), opening + rows)
        top = first + filled[0]
        end = first + filled[-1] + 1
        indent = self.lines[top].rstrip("\r\n").removesuffix(old[filled[0]])
        lines = self.rows(value, indent).splitlines(keepends=True)
        if len(lines) == end - top:
            lines = [
                was if was.rstrip() == now.rstrip() else now
                for was, now in zip(self.lines[top:end], lines, strict=True)
            ]
        return self.swap(self.starts[top], self.starts[end], "".join(lines))

    def rows(self, value: str, indent: str) -> str:
        return "".join(f"{indent}{row}{self.newline}" for row in value.splitlines())

    def swap(self, start: int, end: int, new: str) -> str:
        return self.text[:start] + new + self.text[end:]


def _is_block(value: Any) -> bool:
    return isinstance(value, str) and value.endswith("\n")
