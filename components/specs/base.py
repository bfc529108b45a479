"""What every spec shares: strictness, and fields that carry their unit, range, default and help."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

Colour = Annotated[str, StringConstraints(pattern=r"^#[0-9a-fA-F]{6}$")]


class Spec(BaseModel):
    # Validators are built on first use, which keeps start-up short.
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)


def listed(value: Any) -> Any:
    """For a list of which one item may be written alone."""
    return [value] if isinstance(value, str) else value


def quantity(default: float | None, low: float, high: float, unit: str, help: str) -> Any:
    return Field(default, ge=low, le=high, description=help, json_schema_extra={"unit": unit})


def setting(default: Any, help: str, **limits: Any) -> Any:
    """A field that is not a number. Pass `...` as the default of one that must be given."""
    return Field(default, description=help, **limits)


class Named(Spec):
    """A thing that players pick from a list."""

    name: str = setting("", "The name shown to players. The file's name serves if it is left out.", max_length=60)
    description: str = setting("", "One line about it, shown in menus.", max_length=300)
