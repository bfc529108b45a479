"""Zones: the parts of a map that a mode's rules speak of."""

from typing import Literal

from components.specs.applicability import Requirement, false, only
from components.specs.base import Colour, Spec, quantity, setting

Placement = Literal["central", "spread", "course", "red_base", "blue_base"]

MAX_AREAS = 16  # of one zone

_HAS_SEVERAL_BOXES = Requirement("`count` is not 1", lambda zone, _: zone.count != 1)


class ZoneSpec(Spec):
    """One or more boxes. A map that marks a zone of this name decides where they are; on any other they are placed."""

    name: str = setting("", "The name shown to players. Its key serves if this is left out.", max_length=30)
    place: Placement = setting(
        "central",
        "`central` is about as quick to reach from every spawn, `spread` is far apart and fair to both sides, "
        "`course` is a route from the first spawn, and `red_base` and `blue_base` are at opposite ends.",
    )
    count: int | None = quantity(
        None, 1, MAX_AREAS, "boxes", "How many are placed. Else 3 for `spread`, 5 for `course` or one that moves, or 1."
    )
    width: float = quantity(8, 1, 600, "tiles", "Width of each placed box.")
    height: float = quantity(6, 1, 600, "tiles", "Height of each placed box.")
    moves_every: float = quantity(0, 0, 3600, "seconds", "With this, only one box counts at a time, and for so long.")
    in_order: bool = setting(False, "Whether they are checkpoints: for each fighter, only their next one counts.")
    closes_in: float = quantity(
        0, 0, 3600, "seconds", "With this, each round it begins as the whole map, and takes so long to shrink to a box."
    )
    colour: Colour = setting("#ffd45e", "Its colour while no one holds it.")
    hidden: bool = setting(False, "Whether it is left undrawn, as suits one that only says where to put something.")

    applicability = (only("moves_every", _HAS_SEVERAL_BOXES), only("colour", false("hidden")))
