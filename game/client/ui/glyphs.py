"""Letters, shaped lines and icons drawn once, at the size in pixels that they are shown at, into one texture."""

import math
import string
import weakref
from collections import deque
from typing import TYPE_CHECKING, NamedTuple

import arcade
from PIL import Image, ImageDraw

from game.client.ui.typeface import Face, font, stand_in

if TYPE_CHECKING:
    from game.client.ui.shaping import Shaper

SIDE = 2048
PADDING = 2
WHITE_UV = (2 / SIDE,) * 4  # a solid patch, for shapes
COMMON = string.digits + string.ascii_letters + ":.,!-+%/()' "
_WHITE_SIDE = 8  # of the solid patch
_DRAWN_AHEAD = 3  # letters a frame
_SHELF_STEP = 1.35  # each height of shelf is this much more than the one before


class Glyph(NamedTuple):
    """Its box in pixels from the pen on the baseline, and its place in the texture."""

    left: int
    top: int
    width: int
    height: int
    uv: tuple[float, float, float, float]


class _Icon(NamedTuple):
    glyph: Glyph
    source: weakref.ref[Image.Image]


def _padded(image: Image.Image) -> Image.Image:
    padded = Image.new("RGBA", (image.width + 2 * PADDING, image.height + 2 * PADDING))
    padded.paste(image, (PADDING, PADDING))
    return padded


def _size_for(scale: float) -> tuple[int, int]:
    if scale <= 1:
        return SIDE, SIDE // 2
    return (SIDE, SIDE) if scale <= 1.5 else (2 * SIDE, 2 * SIDE)


class GlyphAtlas:
    """Packs glyphs in shelves. Once `full`, it must be cleared between two frames."""

    def __init__(self, ctx: arcade.ArcadeContext) -> None:
        self.texture = ctx.texture(_size_for(1), filter=(ctx.NEAREST, ctx.NEAREST))  # all is drawn pixel for pixel
        self.clear(1)

    def clear(self, scale: float) -> None:
        if _size_for(scale) != self.texture.size:
            self.texture.resize(_size_for(scale))
        white = Image.new("RGBA", (_WHITE_SIDE, _WHITE_SIDE), "white")
        self.texture.write(white.tobytes(), viewport=(0, 0, *white.size))
        self.full = False
        self._glyphs: dict[tuple[str, Face], Glyph] = {}
        self._lines: dict[tuple[str, Face, tuple[int, ...]], Glyph] = {}
        self._icons: dict[tuple[int, int, int], _Icon] = {}
        self._shelves: dict[int, tuple[int, int]] = {}
        self._free_y = _WHITE_SIDE
        self._expected: deque[tuple[str, Face]] = deque()

    def glyph(self, letter: str, face: Face) -> Glyph:
        found = self._glyphs.get((letter, face))
        if found is None:
            found = self._add(stand_in(letter), face)
            self._glyphs[letter, face] = found
        return found

    def line(self, shaper: "Shaper", text: str, face: Face, colour: tuple[int, ...]) -> Glyph:
        """Drawn whole, since its letters take their shapes from their neighbours."""
        key = text, face, colour
        if key not in self._lines:
            image, left, top = shaper.picture(text, face, colour, widest=self.texture.width - 2 * PADDING)
            self._lines[key] = self._pack(_padded(image), left, top)
        return self._lines[key]

    def icon(self, image: Image.Image, width: int, height: int) -> Glyph:
        key = id(image), width, height
        if key not in self._icons or self._icons[key].source() is not image:  # a later picture may get the same id
            padded = _padded(image.resize((width, height), Image.Resampling.LANCZOS))
            self._icons[key] = _Icon(self._pack(padded, 0, 0), weakref.ref(image))
        return self._icons[key].glyph

    def expect(self, face: Face) -> None:
        self._expected.extend((letter, face) for letter in COMMON)

    def draw_ahead(self) -> None:
        """A few a frame, so that no later frame has a whole line to draw."""
        for _ in range(min(_DRAWN_AHEAD, len(self._expected))):
            self.glyph(*self._expected.popleft())

    def _add(self, letter: str, face: Face) -> Glyph:
        typeface = font(face.weight, face.pixels)
        left, top, right, bottom = map(int, typeface.getbbox(letter, anchor="ls", stroke_width=face.outline))
        ink = Image.new("L", (right - left + 2 * PADDING, bottom - top + 2 * PADDING))
        pen = PADDING - left, PADDING - top
        ImageDraw.Draw(ink).text(pen, letter, 255, typeface, anchor="ls", stroke_width=face.outline)
        image = Image.new("RGBA", ink.size, "white")
        image.putalpha(ink)
        return self._pack(image, left, top)

    def _pack(self, image: Image.Image, left: int, top: int) -> Glyph:
        width, height = image.size
        across, down = self.texture.size
        shelf = math.ceil(_SHELF_STEP ** math.ceil(math.log(height, _SHELF_STEP)))
        x, y = self._shelves.get(shelf, (across, 0))
        if x + width > across:
            x = 0
            y = self._free_y
            self._free_y += shelf
        if y + shelf > down or width > across:
            self.full = True
            return Glyph(0, 0, 0, 0, (0, 0, 0, 0))
        self._shelves[shelf] = x + width, y
        self.texture.write(image.tobytes(), viewport=(x, y, width, height))
        uv = (x + 1) / across, (y + 1) / down, (x + width - 1) / across, (y + height - 1) / down
        return Glyph(left - 1, top - 1, width - 2, height - 2, uv)
