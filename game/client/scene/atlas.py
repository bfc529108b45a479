"""Packs the sprites that a scene needs into one texture."""

import itertools
import math
import struct
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from arcade.gl import Context
from PIL import Image
from pyglet import gl

from game.client.scene import sprites
from game.content import Content

WIDTH = 2048
DENSITY = 104  # about how many pixels of a picture cover a tile
MIPMAPS = 3
GAP = 2**MIPMAPS  # clear pixels round each picture, so that none bleeds into another when shrunk

# A sprite's row is these twelve (x, y, angle, flutter, scale x, scale y, sway, bob, r, g, b, a), then its `packed`.
pose = struct.Struct("12f").pack


class Sprite(NamedTuple):
    """Drawn at scale 1, the picture is one tile high, whatever its size in pixels."""

    place: tuple[float, ...]  # left, bottom, right, top in the atlas; then the same in the picture, from its middle
    aspect: float
    packed: bytes

    @classmethod
    def of(cls, place: tuple[float, ...], aspect: float) -> "Sprite":
        return cls(place, aspect, struct.pack("8f", *place))


@lru_cache(maxsize=8)
def strips(sprite: Sprite, count: int) -> list[bytes]:
    """Upright slices of a sprite, packed, which can bend like cloth."""
    u0, v0, u1, v1, left, bottom, right, top = sprite.place
    cuts = [(u0 + (u1 - u0) * n / count, left + (right - left) * n / count) for n in range(count + 1)]
    return [struct.pack("8f", ua, v0, ub, v1, xa, bottom, xb, top) for (ua, xa), (ub, xb) in itertools.pairwise(cuts)]


BLANK = Sprite.of((0.0,) * 8, 1.0)


@lru_cache(maxsize=1)  # a sheet is 4 MiB
def _pack(sources: tuple[sprites.Source, ...]) -> tuple[Image.Image, dict[sprites.Source, Sprite]]:
    """Shelves of pictures, tallest first, each trimmed to its ink so that no clear pixels are drawn."""
    inked = [(source, image, box) for source in sources if (box := (image := sprites.read(source)).getbbox())]
    inked.sort(key=lambda entry: entry[2][1] - entry[2][3])
    corners = []
    x = GAP
    y = GAP
    bottom = GAP
    for _, _, (left, upper, right, lower) in inked:
        if x + right - left + GAP > WIDTH:
            x, y = GAP, bottom
        corners.append((x, y))
        x = x + right - left + 2 * GAP
        bottom = max(bottom, y + lower - upper + 2 * GAP)
    sheet = Image.new("RGBa", (WIDTH, bottom))
    places = {}
    rim = GAP / 2
    for (source, image, box), (x, y) in zip(inked, corners, strict=True):
        ink = image.crop(box).convert("RGBa")
        sheet.paste(ink, (x, y))
        uv = (x - rim) / WIDTH, (y + ink.height + rim) / bottom, (x + ink.width + rim) / WIDTH, (y - rim) / bottom
        middle_x, middle_y = image.width / 2, image.height / 2
        reach = box[0] - rim - middle_x, middle_y - box[3] - rim, box[2] + rim - middle_x, middle_y - box[1] + rim
        places[source] = Sprite.of((*uv, *(side / image.height for side in reach)), image.width / image.height)
    return sheet, places


class Atlas:
    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._sources: tuple[sprites.Source, ...] | None = None
        self._places: dict[sprites.Source, Sprite] = {}
        self._texture = ctx.texture((1, 1))
        self._sprites: dict[str, Sprite] = {}

    def load(self, content: Content, names: Iterable[str]) -> None:
        found = {name: source for name in set(names) if (source := sprites.find(content, name))}
        if (sources := tuple(sorted(set(found.values())))) != self._sources:
            self._sources = sources
            sheet, self._places = _pack(sources)
            self._texture.delete()
            self._texture = self._ctx.texture(sheet.size, data=sheet.tobytes())
            self._texture.build_mipmaps(max_level=MIPMAPS)
            self._texture.filter = self._ctx.LINEAR, self._ctx.LINEAR
            self._texture.wrap_x = self._texture.wrap_y = self._ctx.CLAMP_TO_EDGE
        self._sprites = {name: self._places.get(source, BLANK) for name, source in found.items()}

    def get(self, name: str, spare: str = "") -> Sprite:
        return self._sprites.get(name) or self._sprites.get(spare, BLANK)

    def use(self, pixels_per_tile: float) -> None:
        """One mipmap serves the whole frame. Choosing one for each pixel is slow without a graphics card."""
        self._texture.use(0)
        level = min(max(math.floor(math.log2(DENSITY / pixels_per_tile)), 0), MIPMAPS)
        gl.glTexParameteri(gl.GL_TEXTURE_2D, gl.GL_TEXTURE_BASE_LEVEL, level)

    def close(self) -> None:
        self._texture.delete()
