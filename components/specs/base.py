"""What every spec shares: strictness, and fields that carry their unit, range, default and help."""

import re
from typing import Annotated, Any, ClassVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints, WithJsonSchema

from components.specs.applicability import Proviso

_HEX_COLOUR = r"^#[0-9a-fA-F]{6}$"
_OTHER_COLOUR = r"^(#?[0-9a-fA-F]{6}|#[0-9a-fA-F]{3}|[a-zA-Z _]{3,30})$"


def _as_hex(colour: Any) -> Any:
    """The names and the short form that web pages use serve too."""
    if not isinstance(colour, str) or re.match(_HEX_COLOUR, colour) or not re.match(_OTHER_COLOUR, colour):
        return colour
    from PIL import ImageColor  # slow to import, and seldom needed

    if re.match(_HEX_COLOUR, f"#{colour}"):
        return f"#{colour}"
    try:
        return "#" + bytes(ImageColor.getrgb(re.sub("[ _]", "", colour))).hex()
    except ValueError:
        return colour


Colour = Annotated[
    str,
    StringConstraints(pattern=_HEX_COLOUR),
    BeforeValidator(_as_hex),
    WithJsonSchema({"type": "string", "pattern": _OTHER_COLOUR}),
]


class Spec(BaseModel):
    # Validators are built on first use, which keeps start-up short.
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)
    applicability: ClassVar[tuple[Proviso, ...]] = ()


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
