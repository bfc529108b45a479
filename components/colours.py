"""The colours that fighters wear when they have no team and have chosen none, by player number."""

from typing import Literal, NamedTuple

# No gold among them: that is the colour of a scarf whose dash is ready.
FIGHTER_COLOURS = (
    *("#ff7a45", "#3fd6c6", "#b47cff", "#ff7eb6", "#9be14f", "#4f9dff", "#f2efe6", "#f0454f"),
    *("#2fb56f", "#e05ae0", "#ffbf94", "#7d7bff", "#b5f0ff", "#b57a52", "#8e9bb0", "#c2ffbd"),
)


class ColourWish(NamedTuple):
    """The colour that a fighter would wear if no one else had one like it."""

    colour: str
    source: Literal["seat", "bot", "number"]
