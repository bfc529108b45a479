"""Where on a map something happens most."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image, ImageColor, ImageDraw

from components.layout import Area, Layout
from components.units import Point
from game.common.map_picture import MapPalette, Size, paint_map

Counts = NDArray[np.float64]

PALETTE = MapPalette(rock="#3a4154", platform="#7d869c", spikes="#1f8f6a", metal="#566078", platform_depth=0.4)
RAMP = ("#10131c", "#3b1a66", "#8c2981", "#de4968", "#fe9f6d", "#fcfdbf")  # from cold to hot
TEAM_MARKS = {"red": "#ff5a52", "blue": "#58a6ff", "": "#e8ecf4"}
PICKUP_MARK = "#6ee7ff"
ZONE_MARK = "#ffd45e"
HOTTEST_PERCENTILE = 99.5  # or a few camping spots would leave all else dark
# Pixels to a tile.
LEAST_SCALE = 2
MOST_SCALE = 16


def count_places(layout: Layout, places: ArrayLike) -> Counts:
    """How many of the (x, y) places lie in each tile, as `[y, x]`. Counts from several matches can be added."""
    x, y = np.asarray(places, float).reshape(-1, 2).T
    column = x.clip(0, layout.width - 1).astype(int)
    row = y.clip(0, layout.height - 1).astype(int)
    counts = np.bincount(row * layout.width + column, minlength=layout.tiles.size)
    return counts.reshape(layout.tiles.shape).astype(np.float64)


def heat_map(
    layout: Layout, counts: Counts, width: int = 720, blur: int = 1, boxes: Iterable[Area] = ()
) -> Image.Image:
    """The map about `width` pixels wide, brighter where counts are higher. Few counts want more passes of `blur`."""
    scale = max(LEAST_SCALE, min(MOST_SCALE, width // layout.width))
    for _ in range(blur):
        counts = _blurred_upright(counts)
        counts = _blurred_upright(counts.T).T
    picture = _heat(counts, (layout.width * scale, layout.height * scale))
    paint_map(picture, layout.terrain, PALETTE)
    _mark_spots(picture, layout, scale, boxes)
    return picture


def _blurred_upright(counts: Counts) -> Counts:
    padded = np.pad(counts, ((1, 1), (0, 0)))
    return (padded[:-2] + 2 * counts + padded[2:]) / 4


def _heat(counts: Counts, size: Size) -> Image.Image:
    hottest = np.percentile(counts[counts > 0], HOTTEST_PERCENTILE) if counts.any() else 1
    shares = np.sqrt(counts[::-1] / hottest).clip(0, 1)
    levels = Image.fromarray((shares * 255).astype(np.uint8)).resize(size, Image.Resampling.BICUBIC)
    return Image.fromarray(_colour_of_each_level()[np.asarray(levels)])


def _colour_of_each_level() -> NDArray[np.uint8]:
    stops = np.array([ImageColor.getrgb(colour) for colour in RAMP])
    stop_levels = np.linspace(0, 255, len(RAMP))
    channels = [np.interp(np.arange(256), stop_levels, channel) for channel in stops.T]
    return np.stack(channels, axis=1).astype(np.uint8)


def _mark_spots(picture: Image.Image, layout: Layout, scale: int, boxes: Iterable[Area]) -> None:
    """Spawns are rings, flags triangles, and other things dots. Zones' boxes are outlined."""
    pen = ImageDraw.Draw(picture)
    radius = max(2, scale // 2)

    def pixel(x: float, y: float) -> Point:
        return x * scale, (layout.height - y) * scale

    for x, y, half_width, half_height in boxes:
        pen.rectangle(
            [pixel(x - half_width, y + half_height), pixel(x + half_width, y - half_height)], outline=ZONE_MARK
        )
    for thing in layout.things:
        pen.circle(pixel(thing.x, thing.y), radius * 0.6, fill=PICKUP_MARK)
    for spawn in layout.spawns:
        pen.circle(pixel(spawn.x, spawn.y), radius, outline=TEAM_MARKS[spawn.team])
    for flag in layout.flags:
        circle = (pixel(flag.x, flag.y), radius * 2.5)
        pen.regular_polygon(circle, 3, rotation=-90, fill=TEAM_MARKS[flag.team], outline="white")
