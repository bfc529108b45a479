"""The sky and the silhouettes. Each reaches down only to where the next one hides it, as pixels are the cost."""

import itertools
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from components.specs.theme import LayerSpec, SkySpec, ThemeSpec, WeatherSpec
from components.units import VIEW_HEIGHT, VIEW_WIDTH
from game.client.scene.colours import tint
from game.client.scene.gpu import Rows, table
from game.client.scene.silhouettes import FLOATING, OUTLINES, PERIOD, Band, Line

TOP = VIEW_HEIGHT / 2
LIFT = 14.0  # how far a layer with a parallax of 1 sinks as the camera climbs half the map
CLOUD_DRIFT = 0.25

Rgba = tuple[float, ...]


class Sheet(NamedTuple):
    rows: Rows
    opaque: bool


def _rgba(colour: str, alpha: float = 1.0) -> Rgba:
    return (*(channel * alpha for channel in tint(colour)), alpha)


def _height(share: float) -> float:
    return (share - 0.5) * VIEW_HEIGHT


def _slices(band: Band, lower: Rgba, upper: Rgba, fade: tuple[float, float], parallax: float, drift: float) -> Rows:
    """Rows for backdrop.vert."""
    x, bottom, top = band.x, band.bottom, band.top
    place = (x[:-1], x[1:], parallax, drift, bottom[:-1], top[:-1], bottom[1:], top[1:])
    return table(len(x) - 1, *place, *fade, PERIOD, parallax * LIFT, *lower, *upper)


def _stripe(bottom: float, top: float, lower: Rgba, upper: Rgba, fade: tuple[float, float], lift: float) -> Rows:
    """Right across the screen."""
    return table(1, -PERIOD / 2 + 1, PERIOD / 2, 0, 0, bottom, top, bottom, top, *fade, PERIOD, lift, *lower, *upper)


def _disc(x: float, y: float, radius: float, colour: Rgba, slices: int) -> Rows:
    turn = np.linspace(np.pi, 0, slices + 1)
    rise: Line = np.sin(turn) * radius
    return _slices(Band(x + np.cos(turn) * radius, y - rise, y + rise), colour, colour, (0, 0), 0, 0)


def _sky(sky: SkySpec, horizon: float) -> list[Sheet]:
    stops = zip(np.linspace(TOP, horizon, len(sky.colours)), map(_rgba, sky.colours), strict=True)
    stripes = [_stripe(y, high, low, upper, (y, high), 0) for (high, upper), (y, low) in itertools.pairwise(stops)]
    rng, lights = np.random.default_rng(1), [np.empty((0, 20), np.float32)]
    for x, drop, size in rng.random((sky.stars, 3)):
        shine = _rgba("#ffffff", (1 - drop) * 0.9)
        lights.append(_disc((x - 0.5) * 64, TOP - drop * TOP, 0.03 + 0.06 * size**3, shine, 2))
    if sky.sun_size:
        x, y = (sky.sun_x - 0.5) * VIEW_WIDTH, _height(sky.sun_y)
        rings = ((sky.sun_size + 1.7, 0.1), (sky.sun_size + 0.7, 0.18), (sky.sun_size, 1.0))
        lights += [_disc(x, y, radius, _rgba(sky.sun, alpha), 24) for radius, alpha in rings]
    return [Sheet(np.concatenate(stripes), True), Sheet(np.concatenate(lights), False)]


def _paint(layer: LayerSpec, band: Band) -> tuple[Rgba, Rgba] | None:
    """A band's lower and upper colours."""
    if layer.shape == "aurora":  # light added to the sky, fading both ways from the hem
        bright, clear = (*_rgba(layer.colour, 0.42)[:3], 0.2), _rgba(layer.colour, 0)
        return (clear, bright) if band.lit else (bright, clear)
    top = layer.light if band.lit else layer.colour
    return (_rgba(layer.haze or layer.colour), _rgba(top)) if top else None


def _layer(layer: LayerSpec, seed: int, hidden_below: float) -> list[Sheet]:
    base, relief, floating = _height(layer.height), layer.relief, layer.shape in FLOATING
    fade = (0.0, 0.0) if floating else (min(hidden_below, base), base + relief)
    crests = []
    for band in OUTLINES[layer.shape](np.random.default_rng(seed), relief):
        placed = band._replace(bottom=base + band.bottom * relief, top=base + band.top * relief)
        if layer.shape == "clouds":
            fade = (placed.bottom.min(), placed.top.max())
        if paint := _paint(layer, band):
            crests.append(_slices(placed, *paint, fade, layer.parallax, CLOUD_DRIFT * floating))
    sheets = [Sheet(np.concatenate(crests), False)]
    if not floating and hidden_below < base:
        lower, upper = _rgba(layer.haze or layer.colour), _rgba(layer.colour)
        sheets.insert(0, Sheet(_stripe(hidden_below, base, lower, upper, fade, layer.parallax * LIFT), True))
    return sheets


def _hidden_below(parallax: float, nearer: list[LayerSpec]) -> float:
    """The height below which nearer layers always cover one with this parallax."""
    covers = [
        _height(near.height) - abs(near.parallax - parallax) * LIFT for near in nearer if near.shape not in FLOATING
    ]
    return max([*covers, -TOP - parallax * LIFT])


@lru_cache(maxsize=8)
def backdrop(theme: ThemeSpec, most_layers: int) -> list[Sheet]:
    """Hindmost first. With fewer layers allowed, floating ones go first, then those between the farthest and nearest."""
    layers = list(theme.layers)
    if len(layers) > most_layers:
        standing = [layer for layer in layers if layer.shape not in FLOATING]
        layers = standing[:1] + standing[1:][-(most_layers - 1) :]
    sheets = _sky(theme.sky, min(_hidden_below(0, layers), TOP - 1))
    for index, layer in enumerate(layers):
        sheets += _layer(layer, theme.layers.index(layer), _hidden_below(layer.parallax, layers[index + 1 :]))
    return sheets


def specks(weather: WeatherSpec, density: float) -> Rows:
    """Rows for weather.vert. Nearer specks are larger and faster."""
    x, y, near, phase = np.random.default_rng(2).random((4, round(weather.specks * density)))
    pace = 0.55 + 0.6 * near
    motion = (
        x,
        y,
        weather.wind * pace,
        -weather.fall * pace,
        weather.size * (0.45 + 0.55 * near),
        pace,
        phase * 6.3,
        0,
    )
    return table(len(x), *motion, *tint(weather.colour), 0.3 + 0.45 * near)
