"""Writes the modder's reference and the JSON Schemas from the specs: `python -m tools.reference`."""

import inspect
from collections.abc import Iterable, Iterator
from pathlib import Path

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from components.specs.map import DEFAULT_LEGEND
from game.common.files import write_atomically
from game.content.kinds import KINDS, Kind
from game.content.schemas import schema_files
from game.content.shapes import Shape, shape_of
from game.content.validation import range_of
from systems.ai.brains.library import Parameter, library
from tools.signatures import as_written, signature

DOCS = Path(__file__).resolve().parents[1] / "docs"

INTRODUCTION = """\
# Reference for modders

Every key of every file, and the words that brains are written in. [Modding](modding.md) shows how they fit together.
`python -m tools.reference` makes this page and [schemas/](schemas) from the specs; do not edit them.

Any file may also have `extends: NAME`, to start from another of its kind, and `format: 1`.
A default applies where neither the file nor anything that it extends gives a value.
"""
PLAIN_TYPES = {bool: "`true`, `false`", str: "text", int: "whole number", float: "number"}


def generated_files() -> dict[Path, str]:
    schemas = {DOCS / "schemas" / name: text for name, text in schema_files().items()}
    return {DOCS / "reference.md": "\n".join(_page()), **schemas}


def _page() -> Iterator[str]:
    kinds = [kind for kind in KINDS.values() if kind.spec]
    headings = [*(kind.folder for kind in kinds), "conditions", "actions"]
    yield INTRODUCTION
    yield " · ".join(f"[{heading.capitalize()}](#{heading})" for heading in headings) + "\n"
    for kind in kinds:
        yield f"## {kind.folder.capitalize()}\n"
        yield f"Files in `{kind.folder}/`.\n"
        yield from _model(kind.model, kind, "")
        if kind.folder == "maps":
            yield "### Map symbols\n"
            symbols = ((f"`{key}`" if key.strip() else "space", f"`{value}`") for key, value in DEFAULT_LEGEND.items())
            yield _table(("Symbol", "Meaning in `legend`"), symbols)
    known = library()
    for heading, entries in (
        ("Conditions", known.conditions),
        ("Actions", known.actions),
        ("Kinds of brain", known.brains),
    ):
        yield f"## {heading}\n"
        # Plug-ins that happen to be installed are not ours to document.
        ours = [entry for _, entry in sorted(entries.items()) if entry.function.__module__.startswith("systems.")]
        rows = ((f"`{signature(each)}`", "; ".join(map(_parameter, each.parameters)), each.help) for each in ours)
        yield _table(("Name", "Parameters", "Meaning"), rows)


def _model(model: type[BaseModel], kind: Kind, route: str) -> Iterator[str]:
    yield f"{inspect.getdoc(model)}\n"
    parts: dict[str, type[BaseModel]] = {}
    rows = []
    for key, field in model.model_fields.items():
        shape = shape_of(field.annotation)
        default = _default(field)
        if not route and key in kind.links:
            folder, name = kind.links[key]
            takes, default = f"a name, or keys of [{folder}](#{folder})", f"`{name}`" if name else ""
        else:
            takes = _takes(shape, field)
            for suffix, inner in (("", shape), (".NAME", shape.inside("*")), ("[]", shape.inside(0))):
                parts |= {f"{route}{key}{suffix}": option for option in inner.options if Shape((option,)).fields}
        rows.append((f"`{key}`", takes, default, field.description or ""))
    yield _table(("Key", "Takes", "Default", "Meaning"), rows)
    for inner_route, part in parts.items():
        yield f"### {kind.noun.capitalize()}: `{inner_route}`\n"
        yield from _model(part, kind, f"{inner_route}.")


def _takes(shape: Shape, field: FieldInfo | None = None) -> str:
    if bounds := range_of(field):
        return bounds
    if shape.words:
        return ", ".join(f"`{word}`" for word in shape.words if word)
    if shape.fields:
        return "keys, below"
    if shape.is_list:
        return f"list of {_takes(shape.inside(0))}"
    if shape.is_table:
        return f"mapping to {_takes(shape.inside('*'))}"
    if field and str(field.default).startswith("#"):
        return "colour"
    return " or ".join(text for kind, text in PLAIN_TYPES.items() if shape.admits(kind))


def _default(field: FieldInfo) -> str:
    if field.is_required():
        return "required"
    empty = isinstance(field.default, BaseModel) or field.default in (None, "", (), {})
    return "" if empty else f"`{as_written(field.default)}`"


def _parameter(parameter: Parameter) -> str:
    if parameter.choices:
        return f"`{parameter.name}`: {', '.join(parameter.choices)}"
    if parameter.low is not None:
        return f"`{parameter.name}`: {parameter.low:g} to {parameter.high:g} {parameter.unit}"
    return f"`{parameter.name}`: {PLAIN_TYPES[type(parameter.default)]}"


def _table(heads: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> str:
    lines = (heads, ("---",) * len(heads), *rows)
    return "".join("| " + " | ".join(cell.replace("|", "\\|") for cell in line) + " |\n" for line in lines)


if __name__ == "__main__":
    for path, text in generated_files().items():
        write_atomically(path, text)
