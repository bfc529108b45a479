"""Where a cloned player used to go."""

from components.specs.base import Spec, setting

MOST_SQUARES = 3000
_SQUARE = r"\d{1,3} \d{1,3} [0-9a-f]{4}( \d{1,5}){4}"


class TrailSpec(Spec):
    """A player's movement on one map, as `godash clone` writes it."""

    map: str = setting("", "The map's name, as shown to players.", max_length=60)
    squares: str = setting(
        "",
        "A line for each square of 4 by 4 tiles: column, row, a checksum of its ground, "
        "and the tiles travelled in it to the right, up, left and down.",
        pattern=rf"^(\s*{_SQUARE}\s*(\n|$))*$",
        max_length=40 * MOST_SQUARES,
    )
