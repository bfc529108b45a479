"""What a spec expects at each place in a file, read from its annotations."""

import types
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo

_TABLES = (dict, Mapping)
_LISTS = (list, tuple, set, frozenset)


@dataclass(frozen=True)
class Shape:
    """The alternatives that may stand in one place. With none, anything may."""

    options: tuple[Any, ...] = ()

    @property
    def fields(self) -> dict[str, FieldInfo]:
        return {key: field for option in self.options for key, field in _fields_of(option).items()}

    @property
    def keys(self) -> list[str]:
        """Those that a mapping here may have, unless the user chooses them."""
        tables = [option for option in self.options if get_origin(option) in _TABLES]
        return [*self.fields, *(word for table in tables for word in shape_of(get_args(table)[0]).words)]

    @property
    def words(self) -> list[str]:
        """The fixed words that may stand here, such as a weapon's behaviours."""
        literals = [option for option in self.options if get_origin(option) is Literal]
        return [word for literal in literals for word in get_args(literal) if isinstance(word, str)]

    @property
    def is_table(self) -> bool:
        """A mapping whose values are all of one kind."""
        return any(get_origin(option) in _TABLES for option in self.options)

    @property
    def is_list(self) -> bool:
        return any(get_origin(option) in _LISTS for option in self.options)

    def admits(self, *kinds: type) -> bool:
        return any(option in kinds for option in self.options)

    def inside(self, step: str | int) -> "Shape":
        """The shape under a key, or at an index."""
        options: list[Any] = []
        for option in self.options:
            options.extend(_alternatives(_annotation_inside(option, step)))
        return Shape(tuple(options))


def shape_of(annotation: Any) -> Shape:
    return Shape(tuple(_alternatives(annotation)))


def _alternatives(annotation: Any) -> Iterator[Any]:
    origin = get_origin(annotation)
    if origin is Annotated:
        yield from _alternatives(annotation.__origin__)
    elif origin in (Union, types.UnionType):
        for member in get_args(annotation):
            yield from _alternatives(member)
    elif annotation is not Any:
        yield annotation


def _annotation_inside(option: Any, step: str | int) -> Any:
    """`Any` where the option has no such part."""
    if isinstance(step, str):
        return _annotation_under_key(option, step)
    return _annotation_at_index(option, step)


def _annotation_under_key(option: Any, key: str) -> Any:
    field = _fields_of(option).get(key)
    if field:
        return field.annotation
    if get_origin(option) in _TABLES:
        _, value_type = get_args(option)
        return value_type
    return Any


def _annotation_at_index(option: Any, index: int) -> Any:
    if get_origin(option) not in _LISTS:
        return Any
    members = get_args(option)
    has_fixed_length = get_origin(option) is tuple and ... not in members
    if not has_fixed_length:
        return members[0]
    return members[index] if index < len(members) else Any


def _fields_of(option: Any) -> dict[str, FieldInfo]:
    is_model = isinstance(option, type) and not get_origin(option) and issubclass(option, BaseModel)
    return _model_fields(option) if is_model else {}


@cache
def _model_fields(model: type[BaseModel]) -> dict[str, FieldInfo]:
    if not model.__pydantic_fields_complete__:
        model.model_rebuild()  # resolves forward references
    return {field.alias or name: field for name, field in model.model_fields.items()}
