"""What a bot can know of the world, and how late."""

from typing import Literal

from components.specs.applicability import above_zero, among, only
from components.specs.base import Spec, quantity, setting
from components.units import VIEW_HEIGHT, VIEW_WIDTH


class SensesSpec(Spec):
    """What a bot sees, hears and remembers. As on a player's screen, walls hide nothing."""

    shape: Literal["rectangle", "circle"] = setting(
        "rectangle",
        "The shape of its view, which is centred on it. A file that gives only one shape's size means that.",
    )
    width: float = quantity(VIEW_WIDTH, 0, 1200, "tiles", "Width of a rectangular view. The default is a player's.")
    height: float = quantity(VIEW_HEIGHT, 0, 1200, "tiles", "Height of a rectangular view.")
    radius: float = quantity(12, 0, 850, "tiles", "Radius of a circular view.")
    hearing: float = quantity(32, 0, 850, "tiles", "How far away it hears a shot, and roughly where from.")
    reaction: float = quantity(0.35, 0, 3, "seconds", "Mean time from an event to its decision about it.")
    reaction_spread: float = quantity(0.22, 0, 1, "share", "How much that time varies. Slow reactions stray furthest.")
    turn: float = quantity(0.1, 0.02, 1, "seconds", "Time between two decisions. The wait counts toward `reaction`.")
    memory: float = quantity(5, 0, 120, "seconds", "How long it remembers where an enemy was.")
    pickup_memory: float = quantity(20, 0, 600, "seconds", "How long it remembers that a pickup was taken.")

    applicability = (
        only("width height", among("shape", "rectangle"), "give `radius` instead"),
        only("radius", among("shape", "circle"), "give `width` and `height` instead"),
        only("reaction_spread", above_zero("reaction")),
    )
