"""Decorations: pictures that a map places, which change nothing in play."""

from typing import Literal

from components.specs.applicability import only, unless
from components.specs.base import Colour, Named, Spec, quantity, setting

DECORATION = "decoration "  # how a legend's meaning begins, so that a map can be read without the decoration's file


class SceneryPictureSpec(Spec):
    """What a map's decorations share with those that a theme scatters."""

    sprite: str = setting(..., "The picture, by its name in sprites/.", max_length=60)
    colour: Colour = setting("#ffffff", "Multiplies the picture's colours.")
    opacity: float = quantity(1, 0, 1, "share", "How solid it is.")
    sway: float = quantity(0, 0, 1, "share", "How far the wind bends it.")


class DecorationSpec(SceneryPictureSpec, Named):
    """A picture that a map places by a symbol in its `legend`. It is drawn behind the ground and the fighters."""

    place: Literal["floor", "ceiling", "air"] = setting(
        "floor", "Whether it stands on the bottom of its tile, hangs from the top, or is centred on it."
    )
    size: float = quantity(1, 0.1, 8, "tiles", "Its height.")
    stem: str | None = setting(
        None, "A picture, such as a chain, that is repeated from it to the floor or ceiling.", max_length=60
    )

    applicability = (only("stem sway", unless("place", "air")),)


def decoration_in(meaning: str) -> str:
    """The name of the decoration that a legend's meaning stands for, or "" if it stands for something else."""
    return meaning.removeprefix(DECORATION) if meaning.startswith(DECORATION) else ""
