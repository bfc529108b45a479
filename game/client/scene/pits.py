"""The dark below a map that can be fallen out of."""

import numpy as np

from components.specs.theme import GroundSpec
from game.client.scene.colours import tint
from game.client.scene.rows import Rows

FAR = 1e5
# Heights in the world, between which each darkness fades in.
PIT_TOP = 3.5
PIT_BOTTOM = -3.0
ABYSS_TOP = -0.5
ABYSS_BOTTOM = -9.0


def _fading(colour: str, solid_from: float, solid_to: float, clear_at: float) -> Rows:
    dark = (*tint(colour), 1)
    clear = (0, 0, 0, 0)
    solid = (-FAR, solid_from, FAR, solid_to, *dark, *dark)
    fading = (-FAR, solid_to, FAR, clear_at, *dark, *clear)
    return np.array([solid, fading], np.float32)


def pit_shade(colours: GroundSpec) -> Rows:
    """Darkens the backdrop in pits."""
    return _fading(colours.abyss, ABYSS_BOTTOM, PIT_BOTTOM, PIT_TOP)


def abyss(colours: GroundSpec) -> Rows:
    """Covers everything below the map."""
    return _fading(colours.abyss, -FAR, ABYSS_BOTTOM, ABYSS_TOP)
