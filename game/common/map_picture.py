"""Paints a map as a flat picture, for previews, the minimap, reports and training videos. It needs no window."""

from dataclasses import dataclass, replace

import numpy as np
from PIL import Image, ImageChops, ImageFilter

from components.submersion import submerged
from components.tiles import Mask, Terrain, TileKind
from game.common.map_signs import draw_signs
from game.common.tile_dress import DressedKind, dress_of, dressed_kinds
from game.common.tile_looks import AIR, METAL, PLATFORM, SPIKES, look_of, shrunk, walls

Paint = str | tuple[int, ...]  # as Pillow takes it
Size = tuple[int, int]

LEVELS = range(256)
SMALLEST_ROUNDED_TILE = 2.5  # pixels
TOP_DEPTH = 0.45  # tiles
LIQUID_OPACITY = 0.6
WIND_OPACITY = 0.3


@dataclass(frozen=True, slots=True)
class MapPalette:
    """The colours and manner of a picture. What has no colour is left out."""

    rock: Paint
    platform: Paint
    spikes: Paint
    metal: Paint | None = None  # walls that the hook slips off; else they are as rock
    rock_top: Paint | None = None
    rock_deep: Paint | None = None
    platform_edge: Paint | None = None  # a line under each platform
    platform_depth: float | None = None  # in tiles; else a platform fills its tile
    pointed_spikes: bool = False
    rounded: bool = False


def paint_map(picture: Image.Image, terrain: Terrain, palette: MapPalette) -> None:
    """Paints the ground over the whole of `picture`, which shows through wherever there is air."""
    looks = terrain.by_kind(lambda kind: np.uint8(_plain_look(kind)))
    brush = TileBrush(picture, looks.shape, palette.rounded)
    dressed = list(dressed_kinds(terrain))
    for fluid in dressed:
        if not fluid.kind.floor:
            _paint_fluid(brush, fluid, terrain, palette)
    _paint_spikes(brush, looks == SPIKES, palette)
    _paint_platforms(brush, looks == PLATFORM, palette)
    _paint_rock(brush, walls(looks), palette)
    if palette.metal:
        brush.fill(looks == METAL, palette.metal)
    for ground in dressed:
        if ground.kind.blocks:
            brush.fill(ground.tiles, ground.colour)
        elif ground.kind.floor:
            _paint_platforms(brush, ground.tiles, replace(palette, platform=ground.colour))
    for signed in dressed:
        draw_signs(picture, terrain, signed)


def _plain_look(kind: TileKind) -> int:
    """A liquid that kills is painted as a liquid, and not as spikes."""
    return AIR if dress_of(kind) == "liquid" else look_of(kind)


class TileBrush:
    """Fills tiles on a picture of a map whose grid has this `shape`."""

    def __init__(self, picture: Image.Image, shape: tuple[int, ...], rounded: bool = False) -> None:
        self.picture = picture
        _rows, columns = shape
        self.scale = picture.width / columns  # pixels to a tile
        self._rounded = rounded

    def pixels(self, tiles: float) -> int:
        return max(round(self.scale * tiles), 1)

    def fill(self, tiles: Mask, colour: Paint, opacity: float = 1.0) -> None:
        if not tiles.any():
            return
        stencil = self.stencil(tiles)
        if opacity < 1:
            stencil = stencil.point([int(level * opacity) for level in LEVELS])
        self.picture.paste(colour, mask=stencil)

    def fill_tops(self, tiles: Mask, colour: Paint, depth: int, open_above: bool = True) -> None:
        """Only the `depth` pixels below each upper edge. `open_above` makes the top of the map one."""
        stencil = self.stencil(tiles)
        lowered = Image.new("L", stencil.size) if open_above else stencil.copy()
        lowered.paste(stencil, (0, depth))
        self.picture.paste(colour, mask=ImageChops.subtract(stencil, lowered))

    def stencil(self, tiles: Mask) -> Image.Image:
        """White where the tiles are, at the picture's size."""
        image = Image.fromarray(tiles[::-1].astype(np.uint8) * 255)
        size = self.picture.size
        if self.scale < 1:
            return image.resize(size, Image.Resampling.BOX)
        if not self._rounded:
            return image.resize(size, Image.Resampling.NEAREST)
        soft = image.resize(size, Image.Resampling.BILINEAR)
        if self.scale < SMALLEST_ROUNDED_TILE:
            return soft
        # Blurring and then raising the contrast rounds the corners.
        contrast = self.scale * 0.8
        sharpened = [min(max(round((level - 118) * contrast + 128), 0), 255) for level in LEVELS]
        return soft.filter(ImageFilter.BoxBlur(self.scale / 8)).point(sharpened)


def _paint_spikes(brush: TileBrush, spikes: Mask, palette: MapPalette) -> None:
    if not palette.pointed_spikes:
        brush.fill(spikes, palette.spikes)
        return
    width, height = brush.picture.size
    across_tile = (np.arange(width) + 0.5) / brush.scale % 1
    down_tile = (np.arange(height) + 0.5) / brush.scale % 1
    triangles = Image.fromarray(down_tile[:, None] >= abs(2 * across_tile - 1)).convert("L")
    brush.picture.paste(palette.spikes, mask=ImageChops.multiply(brush.stencil(spikes), triangles))


def _paint_platforms(brush: TileBrush, platforms: Mask, palette: MapPalette) -> None:
    if palette.platform_depth is None:
        brush.fill(platforms, palette.platform)
        return
    depth = brush.pixels(palette.platform_depth)
    # Odd and even rows go apart, so that a platform right under another has an upper edge too.
    odd_rows = np.arange(len(platforms))[:, None] % 2 == 1
    for tiles in (platforms & odd_rows, platforms & ~odd_rows):
        if palette.platform_edge:
            brush.fill_tops(tiles, palette.platform_edge, depth + 1)
        brush.fill_tops(tiles, palette.platform, depth)


def _paint_fluid(brush: TileBrush, dressed: DressedKind, terrain: Terrain, palette: MapPalette) -> None:
    """Pads and gates in the air have only their signs."""
    if dressed.dress == "liquid":
        tiles = dressed.tiles | submerged(terrain.platforms, dressed.tiles, terrain.blocks)
        brush.fill(tiles, dressed.colour, LIQUID_OPACITY)
        if dressed.kind.kills:
            brush.fill_tops(dressed.tiles, palette.spikes, brush.pixels(TOP_DEPTH))
    elif dressed.dress not in ("pad", "gate"):
        brush.fill(dressed.tiles, dressed.colour, WIND_OPACITY)


def _paint_rock(brush: TileBrush, rock: Mask, palette: MapPalette) -> None:
    brush.fill(rock, palette.rock)
    if palette.rock_deep:
        brush.fill(shrunk(rock), palette.rock_deep, opacity=2 / 3)
    if palette.rock_top:
        brush.fill_tops(rock, palette.rock_top, brush.pixels(TOP_DEPTH), open_above=False)
