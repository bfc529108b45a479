"""The reference's tables of keys: one for each kind of file, from its spec."""

import inspect
from collections.abc import Iterator
from typing import NamedTuple

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from components.specs.bot import BotSpec
from game.content.kinds import Kind, spec_kinds
from game.content.spec_shapes import Shape, shape_of
from game.content.validation import range_of
from tools.reference.markdown import Row, table, with_notes
from tools.signatures import as_written

SHARE = "0 to 1 share"
SAID_ONCE = [BotSpec.model_fields[key].description for key in ("name", "description")]

Model = type[BaseModel]


class KeysHome(NamedTuple):
    """Where the keys of an inner model are given."""

    kind: Kind
    route: str


def key_sections() -> Iterator[str]:
    places: dict[Model, KeysHome] = {}
    # From the last, so that a part which two kinds share is given under the one that it belongs to.
    rows = {kind.folder: list(_rows(kind.model, kind, "", places)) for kind in reversed(list(spec_kinds()))}
    for kind in spec_kinds():
        yield f"## {kind.folder.capitalize()}\n"
        yield f"{inspect.getdoc(kind.model)}\n"
        yield table(("Key", "Meaning"), rows[kind.folder])
        if provisos := list(_provisos(kind, places)):
            yield table(("Key", "Applies only where"), provisos)


def _rows(model: Model, kind: Kind, prefix: str, places: dict[Model, KeysHome]) -> Iterator[Row]:
    """Its keys, each followed by those inside it. It adds each inner model that it gives to `places`."""
    for key, field in _own_fields(model).items():
        route = prefix + key
        meaning = field.description or ""
        shape = shape_of(field.annotation)
        if route in kind.links:
            folder, default_name = kind.links[route]
            yield _key(route, default_name), with_notes(meaning, [f"a name, or keys of {_link(folder)}"])
            continue
        inner_route, inner = _model_within(shape, route)
        notes = ["required" if field.is_required() else "", _takes(shape, field), _keys_elsewhere(inner, places)]
        yield _key(route, _default(field)), with_notes(meaning, notes)
        if inner and inner not in places and not _kind_of(inner):
            places[inner] = KeysHome(kind, inner_route)
            yield from _rows(inner, kind, f"{inner_route}.", places)


def _provisos(kind: Kind, places: dict[Model, KeysHome]) -> Iterator[Row]:
    """Keys that share a need are on one row. Those that a parent kind has are given there."""
    prefixes = {kind.model: ""} | {model: f"{at.route}." for model, at in places.items() if at.kind is kind}
    for model, prefix in prefixes.items():
        for proviso in vars(model).get("applicability", ()):
            yield ", ".join(f"`{prefix}{key}`" for key in proviso.keys), proviso.need.text


def _own_fields(model: Model) -> dict[str, FieldInfo]:
    """Without those that are given elsewhere, as a drill's are under modes."""
    names = inspect.get_annotations(model) if _parent_kind(model) else model.model_fields
    fields = {name: model.model_fields[name] for name in names}
    return {field.alias or name: field for name, field in fields.items() if field.description not in SAID_ONCE}


def _keys_elsewhere(model: Model | None, places: dict[Model, KeysHome]) -> str:
    if model is None:
        return ""
    if model in places:
        return f"as a {places[model].kind.noun}'s `{places[model].route}`"
    kind = _kind_of(model) or _parent_kind(model)
    return f"with the keys of {_link(kind.folder)}" if kind else ""


def _kind_of(model: type) -> Kind | None:
    return next((kind for kind in spec_kinds() if kind.model is model), None)


def _parent_kind(model: Model) -> Kind | None:
    return next(filter(None, map(_kind_of, model.__bases__)), None)


def _model_within(shape: Shape, route: str) -> tuple[str, Model | None]:
    """With its route: the value itself, the values of its mapping, or the items of its list or lists."""
    inner_shapes = {
        route: shape,
        f"{route}.NAME": shape.inside("*"),
        f"{route}[]": shape.inside(0),
        f"{route}.NAME[]": shape.inside("*").inside(0),
    }
    for place, inner in inner_shapes.items():
        for option in inner.options:
            if Shape((option,)).fields:
                return place, option
    return route, None


def _takes(shape: Shape, field: FieldInfo) -> str:
    """What its default, its meaning and the keys inside it do not already show."""
    if bounds := range_of(field):
        return "share" if bounds == SHARE else bounds
    if shape.is_list:
        return " of ".join(filter(None, ("list", _choices(shape.inside(0), field))))
    if shape.is_table and not _model_within(shape, "")[1]:
        return "mapping"
    return _choices(shape, field)


def _choices(shape: Shape, field: FieldInfo) -> str:
    words = [f"`{word}`" for word in shape.words if word]
    return "" if all(word in (field.description or "") for word in words) else ", ".join(words)


def _default(field: FieldInfo) -> str:
    is_empty = field.is_required() or isinstance(field.default, BaseModel) or field.default in (None, "", (), {})
    return "" if is_empty else as_written(field.default)


def _key(route: str, default: str | None) -> str:
    return f"`{route}: {default}`" if default else f"`{route}`"


def _link(folder: str) -> str:
    return f"[{folder}](#{folder})"
