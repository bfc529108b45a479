"""The shape of what a feature stores."""

from typing import ClassVar

from pydantic import BaseModel, ConfigDict, Field


class Stored(BaseModel):
    """A part of a record."""

    # Fields of a later release are carried along.
    model_config = ConfigDict(extra="allow", allow_inf_nan=False)


class ProgressRecord(Stored):
    """All that one feature keeps of one player. Every field needs a default, and every list a length to stop at.

    Adding a field needs no new version. For any other change, raise the default of `version`, and bring older
    records up to it in a `model_validator(mode="before")`.
    """

    kind: ClassVar[str]  # names its folder
    version: int = Field(default=1, ge=1)
