"""How a map says where its zones are."""

from typing import Annotated, Any

from pydantic import Discriminator, Field, StringConstraints, Tag

from components.specs.base import Spec, setting
from components.specs.zone import MAX_AREAS

MAX_MARKED_ZONES = 16
LONGEST_ZONE_NAME = 30


def _tiles(least: int, help: str) -> Any:
    return setting(..., help, ge=least, le=600, json_schema_extra={"unit": "tiles"})


class ZoneBoxSpec(Spec):
    """A box of a zone, by the figures that the editor shows. The tile at the bottom left of the map is 0, 0."""

    x: int = _tiles(0, "Its left column.")
    y: int = _tiles(0, "Its bottom row.")
    width: int = _tiles(1, "Its width.")
    height: int = _tiles(1, "Its height.")


def _form_of(mark: Any) -> str:
    return "as a box" if isinstance(mark, dict | ZoneBoxSpec) else "as a symbol"


ZoneMark = str | ZoneBoxSpec  # a symbol stands for the smallest box round all its tiles
ZoneName = Annotated[str, StringConstraints(min_length=1, max_length=LONGEST_ZONE_NAME)]
# With the two forms told apart, a mistake in one is not also reported as a mistake in the other.
_Symbol = Annotated[str, StringConstraints(max_length=100), Tag("as a symbol")]
_Mark = Annotated[_Symbol | Annotated[ZoneBoxSpec, Tag("as a box")], Discriminator(_form_of)]
ZoneMarks = Annotated[tuple[_Mark, ...], Field(max_length=MAX_AREAS)]
