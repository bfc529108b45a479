"""The sky and the silhouettes.

Pixels are the cost, so the backdrop is in two parts. Opaque stripes (the sky, and the foot of each silhouette) share
out the screen, and opaque pillars stand on them. Only the outlines, the sun and the stars are then blended over them.
"""

import itertools
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from components.specs.theme import LayerSpec, SkySpec
from components.units import VIEW_HEIGHT, VIEW_WIDTH
from game.client.scene import styles
from game.client.scene.bands import PERIOD, Band
from game.client.scene.colours import Tint, tint
from game.client.scene.pillars import SplitSlices, lowest_of, split_off_pillars
from game.client.scene.rows import Rows, table
from game.client.scene.shader_view import SKY_WIDTH
from game.client.scene.silhouettes import FLOATING, OUTLINES

TOP = VIEW_HEIGHT / 2
LIFT = 14.0  # how far a layer with a parallax of 1 sinks as the camera climbs half the map
CLOUD_DRIFT = 0.25
HALOS = ((1.7, 0.1), (0.7, 0.18))  # reach and opacity
FAR_BELOW = -99

Rgba = tuple[float, ...]  # with the opacity multiplied in


class Backdrop(NamedTuple):
    stripes: Rows  # for stripes.vert
    pillars: Rows  # for backdrop.glsl
    outlines: Rows  # the same


class ScreenLevel(NamedTuple):
    """A height on the screen, which sinks by `lift` as the camera climbs."""

    height: float
    lift: float = 0.0


class Fade(NamedTuple):
    """The heights between which one colour turns into another."""

    low: float
    high: float


OWN_HEIGHT = Fade(0, 0)  # tells backdrop.vert to fade each slice from its own bottom to its own top


class LayerFoot(NamedTuple):
    """Where a standing layer's outline ends and its stripe begins."""

    layer: LayerSpec
    level: ScreenLevel
    fade: Fade
    ceiling: float  # no outline behind it comes lower


def _rgba(colour: str, opacity: float = 1.0) -> Rgba:
    red, green, blue = tint(colour)
    return red * opacity, green * opacity, blue * opacity, opacity


def _height(share: float) -> float:
    """From a share of the screen to tiles above its middle."""
    return (share - 0.5) * VIEW_HEIGHT


def _slices(band: Band, lower: Rgba, upper: Rgba, fade: Fade, parallax: float = 0, drift: float = 0) -> Rows:
    across = (band.x[:-1], band.x[1:], parallax, drift)
    heights = (band.bottom[:-1], band.top[:-1], band.bottom[1:], band.top[1:])
    return table(len(band.x) - 1, *across, *heights, *fade, PERIOD, parallax * LIFT, *lower, *upper)


def _disc(x: float, y: float, radius: float, colour: Rgba, slices: int) -> Rows:
    turn = np.linspace(np.pi, 0, slices + 1)
    rise = np.sin(turn) * radius
    return _slices(Band(x + np.cos(turn) * radius, y - rise, y + rise), colour, colour, OWN_HEIGHT)


def _stars(sky: SkySpec) -> Iterator[Rows]:
    """Fainter toward the horizon."""
    for across, drop, size in np.random.default_rng(1).random((sky.stars, 3)):
        shine = _rgba("#ffffff", (1 - drop) * 0.9)
        yield _disc((across - 0.5) * SKY_WIDTH, TOP - drop * TOP, 0.03 + 0.06 * size**3, shine, slices=2)


def _sun(sky: SkySpec, with_halos: bool) -> Iterator[Rows]:
    if not sky.sun_size:
        return
    x = (sky.sun_x - 0.5) * VIEW_WIDTH
    y = _height(sky.sun_y)
    if with_halos:
        for reach, opacity in HALOS:
            yield _disc(x, y, sky.sun_size + reach, _rgba(sky.sun, opacity), slices=24)
    yield _disc(x, y, sky.sun_size, _rgba(sky.sun), slices=24)


def _band_colours(layer: LayerSpec, band: Band) -> tuple[Rgba, Rgba]:
    """The lower and the upper."""
    if layer.shape == "aurora":  # light added to the sky, fading both ways from the hem
        red, green, blue, _ = _rgba(layer.colour, 0.42)
        bright = (red, green, blue, 0.2)
        clear = _rgba(layer.colour, 0)
        return (clear, bright) if band.lit else (bright, clear)
    upper = layer.light if band.lit and layer.light else layer.colour
    return _rgba(layer.haze or layer.colour), _rgba(upper)


def _bands(layer: LayerSpec, seed: int) -> list[Band]:
    """The layer's silhouette, at its height on the screen."""
    base = _height(layer.height)
    bands = OUTLINES[layer.shape](np.random.default_rng(seed), layer.relief)
    return [
        band._replace(bottom=base + band.bottom * layer.relief, top=base + band.top * layer.relief) for band in bands
    ]


def _floating_outline(layer: LayerSpec, seed: int) -> Iterator[Rows]:
    for band in _bands(layer, seed):
        fade = Fade(band.bottom.min(), band.top.max()) if layer.shape == "clouds" else OWN_HEIGHT
        lower, upper = _band_colours(layer, band)
        yield _slices(band, lower, upper, fade, layer.parallax, CLOUD_DRIFT)


def _standing_outline(foot: LayerFoot, seed: int) -> Iterator[SplitSlices]:
    layer = foot.layer
    base = _height(layer.height)
    bands = _bands(layer, seed)
    if foot.level.height < base:
        x = np.linspace(0, PERIOD, 9)
        down_to_stripe = Band(x, np.full_like(x, foot.level.height), np.full_like(x, base))
        bands.insert(0, down_to_stripe)
    lit = styles.BACKDROP.no_rows()
    for band in bands:
        slices = _slices(band, *_band_colours(layer, band), foot.fade, layer.parallax)
        if band.lit:
            lit = np.concatenate([lit, slices])
            yield SplitSlices(styles.PILLAR.no_rows(), slices)
        else:
            yield split_off_pillars(slices, foot.ceiling, lit)


def _foot(layer: LayerSpec, nearer: Sequence[LayerSpec], outlines: Rows, pillars: Rows) -> LayerFoot:
    """A stripe is drawn first, so it must stay under the outlines and pillars behind it, wherever the camera is."""
    base = _height(layer.height)
    lift = layer.parallax * LIFT
    ceiling = float(lowest_of(outlines, lift).min(initial=np.inf))
    level = ScreenLevel(float(lowest_of(pillars, lift).min(initial=min(ceiling, base))), lift)
    nearer_bases = [_height(near.height) for near in nearer if near.shape not in FLOATING]
    hidden_below = max(nearer_bases, default=-TOP - lift)
    return LayerFoot(layer, level, Fade(min(hidden_below - 1, base), base + layer.relief), ceiling)


def _stripe(bottom: ScreenLevel, top: ScreenLevel, lower: Tint, upper: Tint, fade: Fade) -> tuple[float, ...]:
    return *bottom, *top, *lower, fade.low, *upper, fade.high


def _layer_stripes(feet: Sequence[LayerFoot]) -> Iterator[tuple[float, ...]]:
    """Each reaches down to the next layer's."""
    levels = [foot.level for foot in feet]
    levels.append(ScreenLevel(FAR_BELOW))
    for foot, (top, bottom) in zip(feet, itertools.pairwise(levels), strict=True):
        layer = foot.layer
        yield _stripe(bottom, top, tint(layer.haze or layer.colour), tint(layer.colour), foot.fade)


def _sky_stripes(sky: SkySpec, feet: Sequence[LayerFoot]) -> Iterator[tuple[float, ...]]:
    """From the bottom up. Under the horizon, the sky's last colour reaches down to the farthest layer."""
    colours = [tint(colour) for colour in reversed(sky.colours)]
    horizon = -TOP
    if feet:
        farthest = feet[0].level
        horizon = min(farthest.height + farthest.lift, TOP - 1)
        yield _stripe(farthest, ScreenLevel(horizon), colours[0], colours[0], Fade(0, 1))
    heights = np.linspace(horizon, TOP, len(colours))
    for (low, lower), (high, upper) in itertools.pairwise(zip(heights, colours, strict=True)):
        yield _stripe(ScreenLevel(low), ScreenLevel(high), lower, upper, Fade(low, high))


@lru_cache(maxsize=8)
def backdrop(sky: SkySpec, all_layers: tuple[LayerSpec, ...], full: bool) -> Backdrop:
    """Unless `full`, only the nearest standing layer is kept."""
    standing = [layer for layer in all_layers if layer.shape not in FLOATING]
    layers = all_layers if full else standing[-1:]
    outlines = [styles.BACKDROP.no_rows(), *_stars(sky), *_sun(sky, with_halos=full)]
    pillars = [styles.PILLAR.no_rows()]
    feet = []
    for index, layer in enumerate(layers):
        seed = all_layers.index(layer)
        if layer.shape in FLOATING:
            outlines.extend(_floating_outline(layer, seed))
        else:
            foot = _foot(layer, layers[index + 1 :], np.concatenate(outlines), np.concatenate(pillars))
            feet.append(foot)
            for split in _standing_outline(foot, seed):
                pillars.append(split.pillars)
                outlines.append(split.rest)
    stripes = [*_sky_stripes(sky, feet), *_layer_stripes(feet)]
    return Backdrop(np.array(stripes, np.float32), np.concatenate(pillars), np.concatenate(outlines))
