"""What a spec expects at each place in a file, read from its annotations."""

import types
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo


@dataclass(frozen=True)
class Shape:
    """The alternatives that may stand in one place. With none, anything may."""

    options: tuple[Any, ...] = ()

    @property
    def fields(self) -> dict[str, FieldInfo]:
        return {key: field for option in self.options for key, field in _fields_of(option).items()}

    @property
    def words(self) -> list[str]:
        literals = [option for option in self.options if get_origin(option) is Literal]
        return [word for literal in literals for word in get_args(literal) if isinstance(word, str)]

    @property
    def is_table(self) -> bool:
        """A mapping whose keys the user chooses."""
        return any(get_origin(option) in (dict, Mapping) for option in self.options)

    @property
    def is_list(self) -> bool:
        return any(get_origin(option) in (list, tuple, set, frozenset) for option in self.options)

    def admits(self, *kinds: type) -> bool:
        return any(option in kinds for option in self.options)

    def inside(self, step: str | int) -> "Shape":
        return Shape(tuple(found for option in self.options for found in _inside(option, step)))


def shape_of(annotation: Any) -> Shape:
    return Shape(tuple(_alternatives(annotation)))


def _alternatives(annotation: Any) -> Iterator[Any]:
    origin = get_origin(annotation)
    if origin is Annotated:
        yield from _alternatives(get_args(annotation)[0])
    elif origin in (Union, types.UnionType):
        for member in get_args(annotation):
            yield from _alternatives(member)
    elif annotation is not Any:
        yield annotation


def _inside(option: Any, step: str | int) -> Iterator[Any]:
    origin = get_origin(option)
    members = get_args(option)
    if isinstance(step, str):
        if field := _fields_of(option).get(step):
            yield from _alternatives(field.annotation)
        elif origin in (dict, Mapping):
            yield from _alternatives(members[1])
    elif origin is tuple and ... not in members:
        for member in members[step : step + 1]:
            yield from _alternatives(member)
    elif origin in (list, tuple, set, frozenset):
        yield from _alternatives(members[0])


def _fields_of(option: Any) -> dict[str, FieldInfo]:
    is_model = isinstance(option, type) and not get_origin(option) and issubclass(option, BaseModel)
    return _model_fields(option) if is_model else {}


@cache
def _model_fields(model: type[BaseModel]) -> dict[str, FieldInfo]:
    if not model.__pydantic_fields_complete__:
        model.model_rebuild()  # resolves forward references
    return {field.alias or name: field for name, field in model.model_fields.items()}
