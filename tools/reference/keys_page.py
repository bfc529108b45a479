"""The reference: every key of every file, from the specs, and every word of brains and rules."""

import inspect
from collections.abc import Iterable, Iterator

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from components.specs.map import DEFAULT_LEGEND
from components.specs.mode import ModeSpec
from game.content.kinds import KINDS, Kind
from game.content.spec_shapes import Shape, shape_of
from game.content.validation import range_of
from systems.ai.brains.conduct import conduct_of, is_stated
from systems.ai.brains.library import library
from systems.phrases.words import Entry, Parameter
from systems.rules.library import is_for_the_living, rule_library
from tools.signatures import as_written, signature

INTRODUCTION = """\
# Reference for modders

Every key of every file, and the words that brains and rules are written in.
[Modding](modding.md) shows how they fit together.
`python -m tools.reference` makes this page and [schemas/](schemas) from the specs; do not edit them.

Any file may also have `extends: NAME`, to start from another of its kind, and `format: 1`.
A default applies where neither the file nor anything that it extends gives a value.
`godash check` warns of a key that is given where it does not apply.
"""
RULE_WORDS = "[Modes](modes.md) shows how they are used. Outside an event, any number may be a figure.\n"
PLAIN_TYPES = {bool: "`true`, `false`", str: "text", int: "whole number", float: "number"}
FORMS = {
    "truth": "`true`, `false`",
    "word": "text",
    "number": "number",
    "figure": "number",
    "text": "text in quotes",
    "message": "text in quotes",
    "condition": "a condition",
}


def keys_page() -> Iterator[str]:
    kinds = [kind for kind in KINDS.values() if kind.spec]
    headings = [*(kind.folder for kind in kinds), "conditions", "actions", "words for rules"]
    yield INTRODUCTION
    yield " · ".join(f"[{heading.capitalize()}](#{heading.replace(' ', '-')})" for heading in headings) + "\n"
    for kind in kinds:
        yield f"## {kind.folder.capitalize()}\n"
        yield f"Files in `{kind.folder}/`.\n"
        yield from _model(kind.model, kind, route="")
        if kind.folder == "maps":
            yield from _map_symbols()
    known = library()
    yield from _words("Conditions", known.conditions)
    yield from _words("Actions", known.actions)
    yield from _words("Kinds of brain", known.brains)
    yield "## Words for rules\n"
    yield RULE_WORDS
    tables = rule_library().tables()
    for noun in ("event", "subject", "condition", "figure", "label", "action"):
        yield from _words(f"Rule {noun}s", tables[noun], level="###")


def _map_symbols() -> Iterator[str]:
    rows = []
    for symbol, meaning in DEFAULT_LEGEND.items():
        shown = f"`{symbol}`" if symbol.strip() else "space"
        rows.append((shown, f"`{meaning}`"))
    yield "### Map symbols\n"
    yield _table(("Symbol", "Meaning in `legend`"), rows)


def _words(heading: str, entries: dict[str, Entry], level: str = "##") -> Iterator[str]:
    rows = []
    for _, entry in sorted(entries.items()):
        if entry.is_built_in:
            parameters = "; ".join(map(_parameter, entry.parameters))
            rows.append((f"`{signature(entry)}`", parameters, " ".join([entry.help, *_conduct(entry)])))
    yield f"{level} {heading}\n"
    yield _table(("Name", "Parameters", "Meaning"), rows)


def _conduct(entry: Entry) -> Iterator[str]:
    if is_for_the_living(entry):
        yield "*Only for the living.*"
    if is_stated(entry):
        conduct = conduct_of(entry)
        facts = {
            "moves": conduct.moves,
            "fires": conduct.fires,
            f"needs `shoot` {conduct.needs_gun}": conduct.needs_gun,
            "never ends" if conduct.ends == "never" else f"ends {conduct.ends}": conduct.ends != "in time",
            f"fails {conduct.fails}": conduct.fails,
        }
        if stated := "; ".join(fact for fact, holds in facts.items() if holds):
            yield f"*{stated.capitalize()}.*"


def _model(model: type[BaseModel], kind: Kind, route: str) -> Iterator[str]:
    """A table of its keys, then a section for each model inside it."""
    links = {} if route else kind.links
    inner_models: dict[str, type[BaseModel]] = {}
    rows = []
    for name, field in _own_fields(model).items():
        key = field.alias or name
        if key in links:
            folder, default_name = links[key]
            takes = f"a name, or keys of [{folder}](#{folder})"
            default = f"`{default_name}`" if default_name else ""
        else:
            shape = shape_of(field.annotation)
            takes = _takes(shape, field)
            default = _default(field)
            if other := _kind_of_values(shape):
                takes = f"mapping to keys of [{other.folder}](#{other.folder})"
            else:
                inner_models.update(_models_within(shape, route + key))
        rows.append((f"`{key}`", takes, default, " ".join([field.description or "", *_provisos(model, name)])))
    yield f"{inspect.getdoc(model)}\n"
    yield _table(("Key", "Takes", "Default", "Meaning"), rows)
    for inner_route, inner_model in inner_models.items():
        if inner_model is model:  # a node written in place
            continue
        yield f"### {kind.noun.capitalize()}: `{inner_route}`\n"
        yield from _model(inner_model, kind, f"{inner_route}.")


def _own_fields(model: type[BaseModel]) -> dict[str, FieldInfo]:
    """A drill's are given without those of a mode, which are many."""
    own = inspect.get_annotations(model) if ModeSpec in model.__bases__ else model.model_fields
    return {name: model.model_fields[name] for name in own}


def _provisos(model: type[BaseModel], name: str) -> Iterator[str]:
    for proviso in getattr(model, "applicability", ()):
        yield from (proviso.note_for(key) for key in proviso.keys if key.partition(".")[0] == name)


def _kind_of_values(shape: Shape) -> Kind | None:
    """The kind of file that each value of a mapping spells out, if there is one."""
    options = shape.inside("*").options
    return next((kind for kind in KINDS.values() if kind.spec and kind.model in options), None)


def _models_within(shape: Shape, route: str) -> Iterator[tuple[str, type[BaseModel]]]:
    """With their routes: the value itself, the values of its mapping, or the items of its list or lists."""
    places = {route: shape, f"{route}.NAME": shape.inside("*"), f"{route}[]": shape.inside(0)}
    places[f"{route}.NAME[]"] = shape.inside("*").inside(0)
    for place, inner in places.items():
        for option in inner.options:
            if Shape((option,)).fields:
                yield place, option


def _takes(shape: Shape, field: FieldInfo | None = None) -> str:
    if bounds := range_of(field):
        return bounds
    if shape.words:
        return ", ".join(f"`{word}`" for word in shape.words if word)
    if "selector" in shape.fields and shape.admits(str):
        return "nodes"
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
    if names := parameter.names:
        either = " or ".join((f"any {names.noun}", *(f"`{word}`" for word in names.besides)))
        return f"`{parameter.name}`: {either}{', or a list' if parameter.form == 'names' else ''}"
    if limits := parameter.limits:
        return f"`{parameter.name}`: {limits.low:g} to {limits.high:g} {limits.unit}".rstrip()
    return f"`{parameter.name}`: {FORMS[parameter.form]}"


def _table(heads: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> str:
    rule = ("---",) * len(heads)
    return "".join(map(_table_line, (heads, rule, *rows)))


def _table_line(cells: tuple[str, ...]) -> str:
    escaped = [cell.replace("|", "\\|") for cell in cells]
    return f"| {' | '.join(escaped)} |\n"
