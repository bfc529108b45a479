"""Where on a map something happens most."""

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image, ImageColor, ImageDraw

from components.layout import AIR, DEADLY, PLATFORM, SOLID, UNHOOKABLE, Layout

Counts = NDArray[np.float64]

GROUND = {AIR: "#10131c", PLATFORM: "#7d869c", DEADLY: "#1f8f6a", SOLID: "#3a4154", UNHOOKABLE: "#566078"}
RAMP = (GROUND[AIR], "#3b1a66", "#8c2981", "#de4968", "#fe9f6d", "#fcfdbf")
MARKS = {"red": "#ff5a52", "blue": "#58a6ff", "": "#e8ecf4"}
HOTTEST_PERCENTILE = 99.5  # or a few camping spots would leave all else dark


def count_places(layout: Layout, places: ArrayLike) -> Counts:
    """How many of the (x, y) places lie in each tile, as `[y, x]`. Counts from several matches can be added."""
    x, y = np.asarray(places, float).reshape(-1, 2).T
    column, row = x.clip(0, layout.width - 1).astype(int), y.clip(0, layout.height - 1).astype(int)
    counts = np.bincount(row * layout.width + column, minlength=layout.tiles.size)
    return counts.reshape(layout.tiles.shape).astype(np.float64)


def heat_map(layout: Layout, counts: Counts, width: int = 720, blur: int = 1) -> Image.Image:
    """The map about `width` pixels wide, brighter where counts are higher. Few counts want more passes of `blur`."""
    scale = max(2, min(16, width // layout.width))
    size = layout.width * scale, layout.height * scale
    for _ in range(blur):
        counts = _blurred(_blurred(counts).T).T
    hottest = np.percentile(counts[counts > 0], HOTTEST_PERCENTILE) if counts.any() else 1
    levels = (np.sqrt(counts[::-1] / hottest).clip(0, 1) * 255).astype(np.uint8)
    picture = Image.fromarray(levels).resize(size, Image.Resampling.BICUBIC)
    stops = np.array([ImageColor.getrgb(colour) for colour in RAMP])
    ramp = [np.interp(np.arange(256), np.linspace(0, 255, len(RAMP)), channel) for channel in stops.T]
    pixels = np.stack(ramp, axis=1).astype(np.uint8)[np.asarray(picture)]
    tiles = layout.tiles[::-1].repeat(scale, 0).repeat(scale, 1)
    tiles[(tiles == PLATFORM) & (np.arange(size[1]) % scale > scale // 3)[:, None]] = AIR
    for kind, colour in GROUND.items():
        if kind != AIR:
            pixels[tiles == kind] = ImageColor.getrgb(colour)
    return _marked(Image.fromarray(pixels), layout, scale)


def _blurred(counts: Counts) -> Counts:
    padded = np.pad(counts, ((1, 1), (0, 0)))
    return (padded[:-2] + 2 * counts + padded[2:]) / 4


def _marked(picture: Image.Image, layout: Layout, scale: int) -> Image.Image:
    """Spawns are rings, pickups dots and flags triangles."""
    draw = ImageDraw.Draw(picture)
    radius = max(2, scale // 2)

    def at(x: float, y: float) -> tuple[float, float]:
        return x * scale, (layout.height - y) * scale

    for x, y, _ in layout.things:
        draw.circle(at(x, y), radius * 0.6, fill="#6ee7ff")
    for x, y, team in layout.spawns:
        draw.circle(at(x, y), radius, outline=MARKS[team])
    for x, y, team in layout.flags:
        draw.regular_polygon((at(x, y), radius * 2.5), 3, rotation=-90, fill=MARKS[team], outline="white")
    return picture
