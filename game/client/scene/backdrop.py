"""The sky and the silhouettes.

Pixels are the cost, so the backdrop is in two parts. Opaque stripes (the sky, and the foot of each silhouette) share
out the screen with no overlap. Only the outlines, the sun and the stars are then blended over them.
"""

import itertools
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from components.specs.theme import LayerSpec, SkySpec, ThemeSpec, WeatherSpec
from components.units import VIEW_HEIGHT, VIEW_WIDTH
from game.client.scene.colours import tint
from game.client.scene.gpu import SKY_WIDTH, Rows, table
from game.client.scene.silhouettes import FLOATING, OUTLINES, PERIOD, Band

TOP = VIEW_HEIGHT / 2
LIFT = 14.0  # how far a layer with a parallax of 1 sinks as the camera climbs half the map
CLOUD_DRIFT = 0.25
HALOS = ((1.7, 0.1), (0.7, 0.18))  # reach and opacity

Rgba = tuple[float, ...]
Level = tuple[float, float]  # a height on the screen, and its lift


class Backdrop(NamedTuple):
    stripes: Rows  # for stripes.vert
    outlines: Rows  # for backdrop.vert


def _rgba(colour: str, alpha: float = 1.0) -> Rgba:
    return (*(channel * alpha for channel in tint(colour)), alpha)


def _height(share: float) -> float:
    return (share - 0.5) * VIEW_HEIGHT


def _slices(band: Band, lower: Rgba, upper: Rgba, fade: tuple[float, float], parallax: float, drift: float) -> Rows:
    x = band.x
    bottom = band.bottom
    top = band.top
    place = (x[:-1], x[1:], parallax, drift, bottom[:-1], top[:-1], bottom[1:], top[1:])
    return table(len(x) - 1, *place, *fade, PERIOD, parallax * LIFT, *lower, *upper)


def _disc(x: float, y: float, radius: float, colour: Rgba, slices: int) -> Rows:
    turn = np.linspace(np.pi, 0, slices + 1)
    rise = np.sin(turn) * radius
    return _slices(Band(x + np.cos(turn) * radius, y - rise, y + rise), colour, colour, (0, 0), 0, 0)


def _lights(sky: SkySpec, full: bool) -> list[Rows]:
    lights = [np.empty((0, 20), np.float32)]
    for x, drop, size in np.random.default_rng(1).random((sky.stars, 3)):
        shine = _rgba("#ffffff", (1 - drop) * 0.9)
        lights.append(_disc((x - 0.5) * SKY_WIDTH, TOP - drop * TOP, 0.03 + 0.06 * size**3, shine, 2))
    if sky.sun_size:
        x, y = (sky.sun_x - 0.5) * VIEW_WIDTH, _height(sky.sun_y)
        for reach, alpha in (*HALOS * full, (0, 1)):
            lights.append(_disc(x, y, sky.sun_size + reach, _rgba(sky.sun, alpha), 24))
    return lights


def _paint(layer: LayerSpec, band: Band) -> tuple[Rgba, Rgba]:
    """A band's lower and upper colours."""
    if layer.shape == "aurora":  # light added to the sky, fading both ways from the hem
        bright = (*_rgba(layer.colour, 0.42)[:3], 0.2)
        clear = _rgba(layer.colour, 0)
        return (clear, bright) if band.lit else (bright, clear)
    return _rgba(layer.haze or layer.colour), _rgba(layer.light if band.lit and layer.light else layer.colour)


def _outline(layer: LayerSpec, seed: int, fade: tuple[float, float], foot: float) -> list[Rows]:
    """`foot` is where its stripe takes over."""
    base = _height(layer.height)
    drift = CLOUD_DRIFT * (layer.shape in FLOATING)
    rows = []
    bands = OUTLINES[layer.shape](np.random.default_rng(seed), layer.relief)
    if foot < base:
        x = np.linspace(0, PERIOD, 9)
        bands.insert(0, Band(x, np.full_like(x, (foot - base) / layer.relief), np.zeros_like(x)))
    for band in bands:
        placed = band._replace(bottom=base + band.bottom * layer.relief, top=base + band.top * layer.relief)
        if layer.shape in FLOATING:
            fade = (placed.bottom.min(), placed.top.max()) if layer.shape == "clouds" else (0, 0)
        rows.append(_slices(placed, *_paint(layer, band), fade, layer.parallax, drift))
    return rows


def _below_all(outlines: list[Rows], height: float, lift: float) -> float:
    """A height no greater than this, that stays under these outlines wherever the camera is."""
    rows = np.concatenate(outlines)
    return float(np.min(rows[:, (4, 6)].min(axis=1) - np.abs(rows[:, 11] - lift), initial=height))


@lru_cache(maxsize=8)
def backdrop(theme: ThemeSpec, full: bool) -> Backdrop:
    """Unless `full`, only the nearest standing layer is kept."""
    standing = [layer for layer in theme.layers if layer.shape not in FLOATING]
    layers = theme.layers if full else standing[-1:]
    outlines = _lights(theme.sky, full)
    feet = []
    for index, layer in enumerate(layers):
        base = _height(layer.height)
        lift = layer.parallax * LIFT
        nearer = [_height(near.height) for near in layers[index + 1 :] if near.shape not in FLOATING]
        fade = (min(max(nearer, default=-TOP - lift) - 1, base), base + layer.relief)
        foot = base if layer.shape in FLOATING else _below_all(outlines, base, lift)
        outlines += _outline(layer, theme.layers.index(layer), fade, foot)
        if layer.shape not in FLOATING:
            feet.append(((foot, lift), (*tint(layer.haze or layer.colour), fade[0], *tint(layer.colour), fade[1])))
    levels: list[Level] = [*(level for level, _ in feet), (-99, 0)]
    stripes = [(*bottom, *top, *colours) for (top, colours), bottom in zip(feet, levels[1:], strict=True)]

    horizon = min(levels[0][0] + levels[0][1], TOP - 1) if feet else -TOP
    heights = np.linspace(TOP, horizon, len(theme.sky.colours))
    colours = [*map(tint, theme.sky.colours)]
    for (high, upper), (low, lower) in itertools.pairwise(zip(heights, colours, strict=True)):
        stripes.insert(0, (low, 0, high, 0, *lower, low, *upper, high))
    if feet:
        stripes.insert(0, (*levels[0], horizon, 0, *colours[-1], 0, *colours[-1], 1))
    return Backdrop(np.array(stripes, np.float32), np.concatenate(outlines))


def specks(weather: WeatherSpec, density: float) -> Rows:
    """Rows for weather.vert. Nearer specks are larger and faster."""
    x, y, near, phase = np.random.default_rng(2).random((4, round(weather.specks * density)))
    pace = 0.55 + 0.6 * near
    size = weather.size * (0.45 + 0.55 * near)
    motion = (x, y, weather.wind * pace, -weather.fall * pace, size, pace, phase * 6.3, 0)
    return table(len(x), *motion, *tint(weather.colour), 0.3 + 0.45 * near)
