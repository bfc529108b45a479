"""Changes one list in a YAML file's text. The items that stay keep their spelling and their comments."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import yaml

from game.content.splice import MappingEntry, YamlText, find_entry, on_one_line

_INDENT = "  "


class ListChange(NamedTuple):
    """Each item is as it may be written inside `[ ]`."""

    before: Sequence[str]
    after: Sequence[str]

    @property
    def in_brackets(self) -> str:
        return f"[{', '.join(self.after)}]"


def spliced_list(text: str, table: str, key: str, change: ListChange) -> str:
    """`text`, a mapping that our reader has accepted, with the list changed that is at `key` in its `table`."""
    file = YamlText(text)
    root: Any = yaml.compose(text, yaml.CSafeLoader)
    outer = find_entry(root, table, any_case=True)
    if outer is None or not isinstance(outer.value, yaml.MappingNode):
        return spliced_list(_with_table(file, root, outer, table, key), table, key, change)
    entry = find_entry(outer.value, key, any_case=True)
    if entry is None:
        return spliced_list(file.with_added(outer.value, key, []), table, key, change)
    if isinstance(entry.value, yaml.SequenceNode) and not entry.value.flow_style:
        return _with_lines_changed(file, entry, change)
    fits_on_a_line = len(change.after) < 2 or not any(item.startswith("{") for item in change.after)
    if outer.value.flow_style or fits_on_a_line:
        return _with_value(file, entry, f" {change.in_brackets}")
    return _with_lines_added(file, entry, change)


def _with_table(file: YamlText, root: yaml.MappingNode, blank: MappingEntry | None, table: str, key: str) -> str:
    """With an empty list in it. `blank` is the table's own key, if that is there with nothing under it."""
    if root.flow_style:
        return file.with_replaced(root, blank, {key: []}) if blank else file.with_added(root, table, {key: []})
    indent = " " * root.start_mark.column
    lines = f"{indent}{_INDENT}{on_one_line(key)}: []{file.newline}"
    if blank:
        return file.with_lines_after(blank.key.start_mark.line, lines)
    start = file.line_starts[file.line_for_new_entry(root)]
    return file.with_inserted(start, f"{indent}{table}:{file.newline}{lines}")


def _with_value(file: YamlText, entry: MappingEntry, written: str) -> str:
    return file.with_swapped(file.offset(entry.key.end_mark), file.offset(_end_of(entry.value)), f":{written}")


def _with_lines_added(file: YamlText, entry: MappingEntry, change: ListChange) -> str:
    indent = " " * entry.key.start_mark.column + _INDENT
    lines = "".join(f"{indent}- {item}{file.newline}" for item in change.after)
    return YamlText(_with_value(file, entry, "")).with_lines_after(entry.key.start_mark.line, lines)


def _with_lines_changed(file: YamlText, entry: MappingEntry, change: ListChange) -> str:
    """Each item owns its lines, and the comments above them. One that is replaced hands them on."""
    items = entry.value.value
    indent = " " * entry.value.start_mark.column
    starts = [file.line_starts[entry.key.start_mark.line + 1]]
    starts += [file.line_starts[_end_of(item).line + 1] for item in items]
    unused = dict(enumerate(change.before))
    pieces = []
    for place, wanted in enumerate(change.after):
        index = next((index for index, item in unused.items() if item == wanted), None)
        if index is not None:
            piece = file.text[starts[index] : starts[index + 1]]
        elif place in unused and unused[place] not in change.after:
            index = place
            above = file.text[starts[index] : file.offset(items[index].start_mark)]
            piece = above + wanted + file.text[file.offset(_end_of(items[index])) : starts[index + 1]]
        else:
            piece = f"{indent}- {wanted}"
        unused = {other: item for other, item in unused.items() if other != index}
        pieces.append(piece + file.newline_lacking(piece))
    text = file.with_swapped(starts[0], starts[-1], "".join(pieces))
    if pieces:
        return text
    after_colon = text.index(":", file.offset(entry.key.end_mark)) + 1
    return YamlText(text).with_inserted(after_colon, " []")


def _end_of(node: Any) -> yaml.Mark:
    """The parser counts the blank lines and comments after an indented mapping as part of it."""
    if isinstance(node, yaml.MappingNode) and not node.flow_style:
        _, last = node.value[-1]
        return _end_of(last)
    return node.end_mark
