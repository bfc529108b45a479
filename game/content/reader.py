"""Turns YAML into nodes. Scalars stay text, so that the spec, not YAML's guesswork, decides what `no` or `010` is."""

from dataclasses import replace
from pathlib import Path

import yaml

from game.common.reading import MEBIBYTE, over_the_limit
from game.content.mod_files import is_file, start_of
from game.content.nodes import Node
from game.content.problems import ContentError, Place, Problem, quoted, refusal
from game.content.spelling import composed
from game.content.syntax_hints import explain_syntax

MAX_FILE_BYTES = MEBIBYTE
MAX_DEPTH = 40
MAX_VALUES = 20_000
_BYTE_ORDER_MARK = "\ufeff"
_NO_BREAK_SPACE = "\xa0"  # text copied from web pages is full of them


def read_file(path: Path, problems: list[Problem]) -> Node:
    """Faults that leave the rest readable are added to `problems`; the others are raised."""
    place = Place(str(path))
    try:
        if not is_file(path):
            raise refusal(place, "this is not a file" if path.exists() else "there is no such file")
        raw = bytes_of(path)
    except OSError as error:
        raise refusal(place, f"cannot be read: {error.strerror}") from None
    return read_bytes(raw, str(path), problems)


def bytes_of(path: Path) -> bytes:
    """The whole file, or of one that is too large, enough for `read_bytes` to refuse."""
    return start_of(path, MAX_FILE_BYTES + 1)


def read_bytes(raw: bytes, file: str, problems: list[Problem]) -> Node:
    if len(raw) > MAX_FILE_BYTES:
        raise refusal(Place(file), f"{over_the_limit(MAX_FILE_BYTES)}; make it smaller")
    composer = _Composer(decoded(raw, file), file, problems)
    try:
        return composer.document()
    except yaml.MarkedYAMLError as error:
        raise ContentError([*problems, explain_syntax(error, file, composer.lines)]) from None


def duplicate_key(key: str, first: Place, again: Place) -> Problem:
    return Problem(again, f"duplicate key {quoted(key)}, already given on line {first.line}; remove one")


def decoded(raw: bytes, file: str) -> str:
    try:
        text = yaml.reader.Reader(raw).buffer.removesuffix("\0")
    except yaml.reader.ReaderError as error:
        lines_before = raw[: error.position].split(b"\n")
        place = Place(file, line=len(lines_before), column=len(lines_before[-1]) + 1)
        raise refusal(place, "this is not UTF-8 text, or holds a control character; save the file as UTF-8") from None
    return text.removeprefix(_BYTE_ORDER_MARK).replace(_NO_BREAK_SPACE, " ")


class _Composer:
    """Builds nodes from the parser's events."""

    def __init__(self, text: str, file: str, problems: list[Problem]) -> None:
        self.lines = text.splitlines()
        self._events = yaml.parse(text, yaml.CSafeLoader)
        self._file = file
        self._problems = problems
        self._values = 0

    def document(self) -> Node:
        root = None
        for event in self._events:
            if not isinstance(event, yaml.NodeEvent):
                continue
            node = self._node(event, depth=0)
            if node.value == "":
                continue
            if root is not None:
                raise refusal(node.place, "a second document starts here; remove the `---`, or give it its own file")
            root = node
        if root is None:
            raise refusal(Place(self._file), "the file is empty; write at least one `key: value` line")
        return root

    def _node(self, event: yaml.Event, depth: int) -> Node:
        assert event.start_mark is not None
        place = Place(self._file, event.start_mark.line + 1, event.start_mark.column + 1)
        self._values += 1
        if reason := self._reason_to_refuse(event, depth):
            raise refusal(place, reason)
        if isinstance(event, yaml.ScalarEvent):
            return Node(composed(event.value), place, style=event.style or "", lines=self.lines)
        items = self._items(depth + 1)
        if isinstance(event, yaml.SequenceStartEvent):
            return Node(items, place, lines=self.lines)
        return Node(self._entries(items), place, lines=self.lines)

    def _reason_to_refuse(self, event: yaml.Event, depth: int) -> str:
        if depth > MAX_DEPTH:
            return f"nested more than {MAX_DEPTH} deep; flatten it"
        if self._values > MAX_VALUES:
            return f"the file holds over {MAX_VALUES:,} keys and values; make it smaller"
        if isinstance(event, yaml.AliasEvent):
            return "aliases (`*name`) are not allowed; write the value out, or use `extends`"
        if getattr(event, "tag", None):
            return "tags (`!name`) are not allowed; put text that starts with `!` in quotes"
        if isinstance(event, yaml.ScalarEvent) and event.anchor:
            return "anchors (`&name`) are not allowed; put text that starts with `&` in quotes"
        return ""

    def _items(self, depth: int) -> list[Node]:
        """Up to the end of a list, or of a mapping, whose keys and values come by turns."""
        items = []
        for event in self._events:
            if isinstance(event, yaml.CollectionEndEvent):
                break
            items.append(self._node(event, depth))
        return items

    def _entries(self, items: list[Node]) -> dict[str, Node]:
        keys = items[0::2]
        values = items[1::2]
        entries: dict[str, Node] = {}
        for key, value in zip(keys, values, strict=True):
            if not isinstance(key.value, str):
                self._problems.append(Problem(key.place, "a key must be plain text; put it in quotes"))
            elif key.value in entries:
                self._problems.append(duplicate_key(key.value, entries[key.value].label, key.place))
            else:
                entries[key.value] = replace(value, key_place=key.place)
        return entries
