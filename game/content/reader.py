"""Turns YAML into nodes. Scalars stay text, so that the spec, not YAML's guesswork, decides what `no` or `010` is."""

import re
import unicodedata
from dataclasses import replace
from pathlib import Path
from typing import Literal

import yaml

from game.content.nodes import Node
from game.content.problems import ContentError, Place, Problem, quoted, refusal
from game.content.syntax_hints import explain_syntax

MAX_FILE_BYTES = 1 << 20
MAX_DEPTH = 40
MAX_VALUES = 20_000
NULLS = ("null", "Null", "NULL", "~")
_HASH_WORD = re.compile(r"\s*(#[^\s,\]}]{1,40})")


def read_file(path: Path, problems: list[Problem]) -> Node:
    """Faults that leave the rest readable are added to `problems`; the others are raised."""
    place = Place(str(path))
    try:
        if not path.is_file():
            raise refusal(place, "this is not a file" if path.exists() else "there is no such file")
        with path.open("rb") as file:
            raw = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise refusal(place, f"cannot be read: {error.strerror}") from None
    return read_bytes(raw, str(path), problems)


def read_bytes(raw: bytes, file: str, problems: list[Problem]) -> Node:
    if len(raw) > MAX_FILE_BYTES:
        raise refusal(Place(file), f"the file is over the limit of {MAX_FILE_BYTES >> 20} MiB; make it smaller")
    try:
        text = yaml.reader.Reader(raw).buffer[:-1].removeprefix("\ufeff")
    except yaml.reader.ReaderError as error:
        before = raw[: error.position].split(b"\n")
        place = Place(file, len(before), len(before[-1]) + 1)
        raise refusal(place, "this is not UTF-8 text, or holds a control character; save the file as UTF-8") from None
    composer = _Composer(text.replace("\xa0", " "), file, problems)  # web pages hand out no-break spaces
    try:
        return composer.document()
    except yaml.MarkedYAMLError as error:
        raise ContentError([*problems, explain_syntax(error, file, composer.lines)]) from None


class _Composer:
    def __init__(self, text: str, file: str, problems: list[Problem]) -> None:
        self.events = yaml.parse(text, yaml.CSafeLoader)
        self.lines = text.splitlines()
        self.file = file
        self.problems = problems
        self.values = 0

    def document(self) -> Node:
        root = None
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                node = self.node(event, depth=0)
                if node.value == "":
                    continue
                if root is not None:
                    raise refusal(
                        node.place, "a second document starts here; remove the `---`, or give it its own file"
                    )
                root = node
        if root is None:
            raise refusal(Place(self.file), "the file is empty; write at least one `key: value` line")
        return root

    def node(self, event: yaml.Event, depth: int) -> Node:
        assert event.start_mark is not None
        place = Place(self.file, event.start_mark.line + 1, event.start_mark.column + 1)
        self.values += 1
        if depth > MAX_DEPTH:
            raise refusal(place, f"nested more than {MAX_DEPTH} deep; flatten it")
        if self.values > MAX_VALUES:
            raise refusal(place, f"the file holds over {MAX_VALUES:,} keys and values; make it smaller")
        if isinstance(event, yaml.AliasEvent):
            raise refusal(place, "aliases (`*name`) are not allowed; write the value out, or use `extends`")
        if getattr(event, "tag", None):
            raise refusal(place, "tags (`!name`) are not allowed; put text that starts with `!` in quotes")
        if isinstance(event, yaml.ScalarEvent):
            if event.anchor:
                raise refusal(place, "anchors (`&name`) are not allowed; put text that starts with `&` in quotes")
            return Node(composed(event.value), place, style=event.style or "", lines=self.lines)
        items = []
        while not isinstance(inner := next(self.events), yaml.CollectionEndEvent):
            items.append(self.node(inner, depth + 1))
        is_list = isinstance(event, yaml.SequenceStartEvent)
        return Node(items if is_list else self.entries(items), place, lines=self.lines)

    def entries(self, items: list[Node]) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        for key, value in zip(items[::2], items[1::2], strict=True):
            if not isinstance(key.value, str):
                self.problems.append(Problem(key.place, "a key must be plain text; put it in quotes"))
            elif key.value in entries:
                self.problems.append(duplicate(key.value, entries[key.value].label, key.place))
            else:
                entries[key.value] = replace(value, key_place=key.place)
        return entries


def composed(text: str, form: Literal["NFC", "NFKC"] = "NFC") -> str:
    """macOS writes an accent apart from its letter. Long text is left alone, as this can take quadratic time."""
    return unicodedata.normalize(form, text) if len(text) <= 400 else text


def duplicate(key: str, first: Place, again: Place) -> Problem:
    return Problem(again, f"duplicate key {quoted(key)}, already given on line {first.line}; remove one")


def swallowed_by_comment(node: Node) -> str | None:
    """The `#word` that stands where an empty value should be, as in `colour: #ff0000`."""
    line = node.lines[node.place.line - 1] if node.place.line <= len(node.lines) else ""
    found = _HASH_WORD.match(line, node.place.column - 1)
    return found[1] if found else None
