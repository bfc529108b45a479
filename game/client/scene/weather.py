"""Specks that drift across the view: snow, rain, embers or pollen."""

import numpy as np

from components.specs.theme import WeatherSpec
from game.client.scene.colours import tint
from game.client.scene.rows import Rows, table


def specks(weather: WeatherSpec, density: float) -> Rows:
    """Rows for weather.vert. Nearer specks are larger, faster and more solid."""
    count = round(weather.specks * density)
    x, y, nearness, phase = np.random.default_rng(2).random((4, count))
    pace = 0.55 + 0.6 * nearness
    size = weather.size * (0.45 + 0.55 * nearness)
    opacity = 0.3 + 0.45 * nearness
    motion = (x, y, weather.wind * pace, -weather.fall * pace)
    return table(count, *motion, size, pace, phase * 6.3, weather.streak, *tint(weather.colour), opacity)
