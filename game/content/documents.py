"""Plain YAML files that are not content, such as manifests and study plans."""

import sys
from pathlib import Path
from typing import Any

import yaml

from game.common.files import write_atomically
from game.content.conform import NUMBER, TRUTHS, conform
from game.content.problems import ContentError, Problem
from game.content.reader import read_file
from game.content.spec_shapes import Shape, shape_of
from game.content.validation import Model, validate


def read_yaml(path: Path) -> Any:
    """Dicts with text keys, lists, text, numbers, booleans and None. `no` and `1:30` stay text, and `010` is ten."""
    problems: list[Problem] = []
    node = conform(read_file(path, problems), Shape(), problems)
    if problems:
        raise ContentError(problems)
    return node.plain()


def read_spec(path: Path, model: type[Model]) -> Model:
    """A file as a pydantic model, or a ContentError that gives each problem's line and column."""
    problems: list[Problem] = []
    node = conform(read_file(path, problems), shape_of(model), problems)
    spec = validate(node, model, problems)
    if spec is None or problems:
        raise ContentError(problems)
    return spec


def dump_yaml(value: Any) -> str:
    return yaml.dump(value, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=sys.maxsize)


def write_yaml(path: Path, value: Any, comment: str = "") -> None:
    heading = "".join(f"# {line}\n" for line in comment.splitlines())
    write_atomically(path, heading + dump_yaml(value))


def _style_for(text: str) -> str | None:
    if "\n" in text:
        return "|"
    if NUMBER.match(text) or text.lower() in TRUTHS:
        return "'"  # or our reader would take it for a number or a truth
    return None


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_str(self, data: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", data, _style_for(data))

    def represent_list(self, data: Any) -> yaml.SequenceNode:
        flat = not any(isinstance(item, dict | list | tuple) for item in data)
        return self.represent_sequence("tag:yaml.org,2002:seq", data, flow_style=flat)


_Dumper.add_representer(str, _Dumper.represent_str)
_Dumper.add_representer(list, _Dumper.represent_list)
_Dumper.add_representer(tuple, _Dumper.represent_list)
