"""Changes one value in a YAML file's text, and leaves every other character as it was."""

import json
from collections.abc import Sequence
from itertools import accumulate
from typing import Any, NamedTuple

import yaml

from game.content.documents import dump_yaml
from game.content.spelling import as_key

_BLOCK_INDENT = "  "


class MappingEntry(NamedTuple):
    key: yaml.Node
    value: yaml.Node


def spliced(text: str, route: Sequence[str], value: str | int | dict | None) -> str:
    """`text`, a mapping that our reader has accepted, with `value` at `route`. Missing keys are added."""
    file = YamlText(text)
    mapping: Any = yaml.compose(text, yaml.CSafeLoader)
    for depth, step in enumerate(route):
        # Field names may be in any letter case, but a legend's symbols may not.
        entry = find_entry(mapping, step, any_case=depth == 0)
        rest = _nested(route[depth + 1 :], value)
        if entry is None:
            return file.with_added(mapping, step, rest)
        goes_deeper = isinstance(rest, dict) and isinstance(entry.value, yaml.MappingNode)
        if not goes_deeper:
            return file.with_replaced(mapping, entry, rest)
        mapping = entry.value
    return text


def _entries(mapping: yaml.MappingNode) -> list[MappingEntry]:
    return [MappingEntry(key, value) for key, value in mapping.value]


def find_entry(mapping: yaml.MappingNode, key: str, any_case: bool) -> MappingEntry | None:
    for entry in _entries(mapping):
        written = as_key(entry.key.value) if any_case else entry.key.value
        if written == key:
            return entry
    return None


def _nested(route: Sequence[str], value: Any) -> Any:
    for key in reversed(route):
        value = {key: value}
    return value


def _in_brackets(value: Any) -> str:
    """As it may be written inside `{ }`."""
    return json.dumps(value, ensure_ascii=False)


def on_one_line(value: Any) -> str:
    """As it may be written after `key: `, with quotes only if it needs them."""
    if not isinstance(value, str) or "\n" in value:
        return _in_brackets(value)
    return dump_yaml({"key": value}).removeprefix("key: ").rstrip("\n")


def _is_block(value: Any) -> bool:
    return isinstance(value, str) and value.endswith("\n")


def _ends_line(text: str) -> bool:
    return text.endswith(("\r", "\n"))


class YamlText:
    """A file's text. Each change gives the whole of the new text."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.lines = text.splitlines(keepends=True)
        self.line_starts = list(accumulate(map(len, self.lines), initial=0))
        self.newline = "\r\n" if "\r\n" in text else "\n"

    def with_added(self, mapping: yaml.MappingNode, key: str, value: Any) -> str:
        if mapping.flow_style:
            return self._with_added_in_brackets(mapping, key, value)
        indent = " " * _entries(mapping)[-1].key.start_mark.column
        opening = f"{indent}{on_one_line(key)}:"
        if _is_block(value):
            end = self.offset(mapping.end_mark)
            block = f"{opening} |{self.newline}{self._indented(value, indent + _BLOCK_INDENT)}"
            return self.with_inserted(end, self.newline_lacking(self.text[:end]) + block)
        line = self.line_for_new_entry(mapping)
        return self.with_inserted(self.line_starts[line], f"{opening} {on_one_line(value)}{self.newline}")

    def with_replaced(self, mapping: yaml.MappingNode, entry: MappingEntry, value: Any) -> str:
        style = getattr(entry.value, "style", "")
        if style == "|" and _is_block(value):
            return self._with_block_replaced(entry, value)
        start = self.offset(entry.value.start_mark)
        end = self.offset(entry.value.end_mark)
        if style in ("|", ">"):
            end = start + len(self.text[start:end].rstrip())
        gap = "" if self.text[start - 1].isspace() else " "
        written = _in_brackets(value) if mapping.flow_style else on_one_line(value)
        return self.with_swapped(start, end, gap + written)

    def _with_added_in_brackets(self, mapping: yaml.MappingNode, key: str, value: Any) -> str:
        closing_bracket = self.offset(mapping.end_mark) - 1
        before = self.text[:closing_bracket].rstrip()
        comma = "" if before.endswith(("{", ",")) else ", "
        return self.with_inserted(closing_bracket, f"{comma}{_in_brackets(key)}: {_in_brackets(value)}")

    def line_for_new_entry(self, mapping: yaml.MappingNode) -> int:
        """After the last entry if that is one line. Else before it and its comments, so that `tiles` stays last."""
        *earlier, last = _entries(mapping)
        line = last.key.start_mark.line
        if last.value.end_mark.line == line and _ends_line(self.lines[line]):
            return line + 1
        if earlier:
            end_of_earlier = earlier[-1].value.end_mark.line
            while line > end_of_earlier and self.lines[line - 1].lstrip().startswith("#"):
                line -= 1
        return line

    def _with_block_replaced(self, entry: MappingEntry, value: str) -> str:
        """Keeps the block's header, its indentation, the blank lines round it, and the lines that are unchanged."""
        old_rows = entry.value.value.splitlines()
        filled = [index for index, row in enumerate(old_rows) if row.strip()]
        if not filled:
            return self._with_empty_block_filled(entry, value)
        after_header = entry.value.start_mark.line + 1
        top = after_header + filled[0]
        end = after_header + filled[-1] + 1
        indent = self.lines[top].rstrip("\r\n").removesuffix(old_rows[filled[0]])
        old_lines = self.lines[top:end]
        new_lines = self._indented(value, indent).splitlines(keepends=True)
        if len(new_lines) == len(old_lines):
            pairs = zip(old_lines, new_lines, strict=True)
            new_lines = [old if old.rstrip() == new.rstrip() else new for old, new in pairs]
        return self.with_swapped(self.line_starts[top], self.line_starts[end], "".join(new_lines))

    def _with_empty_block_filled(self, entry: MappingEntry, value: str) -> str:
        header = entry.value.start_mark.line
        indent = " " * entry.key.start_mark.column + _BLOCK_INDENT
        rows = self.newline_lacking(self.lines[header]) + self._indented(value, indent)
        return self.with_swapped(self.line_starts[header + 1], self.offset(entry.value.end_mark), rows)

    def offset(self, mark: yaml.Mark) -> int:
        return self.line_starts[mark.line] + mark.column

    def newline_lacking(self, text: str) -> str:
        return "" if _ends_line(text) else self.newline

    def _indented(self, value: str, indent: str) -> str:
        return "".join(f"{indent}{row}{self.newline}" for row in value.splitlines())

    def with_lines_after(self, line: int, lines: str) -> str:
        return self.with_inserted(self.line_starts[line + 1], self.newline_lacking(self.lines[line]) + lines)

    def with_inserted(self, offset: int, new: str) -> str:
        return self.with_swapped(offset, offset, new)

    def with_swapped(self, start: int, end: int, new: str) -> str:
        return self.text[:start] + new + self.text[end:]
