"""Reads a stored file as its model, and tells damage from the work of a later release."""

from typing import TypeVar

from pydantic import ConfigDict, ValidationError

from game.common.reading import over_the_limit
from game.common.text import first_fault
from game.progress.record import ProgressRecord, Stored

Model = TypeVar("Model", bound=Stored)


class DamageError(Exception):
    """Its text is the cause."""


class _VersionAlone(ProgressRecord):
    model_config = ConfigDict(extra="ignore")  # so that nothing is built of the rest


def parse(model: type[Model], raw: bytes, limit: int) -> Model:
    if len(raw) > limit:
        raise DamageError(over_the_limit(limit))
    try:
        return model.model_validate_json(raw.decode("utf-8-sig"))
    except ValidationError as error:
        raise DamageError(first_fault(error)) from None
    except UnicodeDecodeError:
        raise DamageError("it is not UTF-8 text") from None


def version_of(raw: bytes) -> int:
    """0 if that cannot be told."""
    try:
        return parse(_VersionAlone, raw, len(raw)).version
    except DamageError:
        return 0
