"""Letters and icons drawn once, at the size in pixels that they are shown at, into one texture."""

import math
import string
import weakref
from collections import deque
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

import arcade
from PIL import Image, ImageDraw, ImageFont

Weight = Literal["plain", "bold", "display"]

SIDE = 2048
PADDING = 2
WHITE_UV = (2 / SIDE,) * 4  # a solid patch, for shapes
COMMON = string.digits + string.ascii_letters + ":.,!-+%/()' "
_FILES = {"plain": "Regular", "bold": "Bold", "display": "ExtraBoldItalic"}
_MEASURING_SIZE = 200
_WHITE_SIDE = 8  # of the solid patch
_WIDER_SPACES = 1.2
_DRAWN_AHEAD = 3  # letters a frame
_SHELF_STEP = 1.35  # each height of shelf is this much more than the one before


class Face(NamedTuple):
    weight: Weight
    pixels: int
    outline: int = 0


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


@lru_cache(64)
def font(weight: Weight, pixels: int) -> ImageFont.FreeTypeFont:
    path = Path(__file__).with_name("fonts") / f"Inter-{_FILES[weight]}.otf"
    return ImageFont.truetype(path, pixels, layout_engine=ImageFont.Layout.BASIC)


@cache
def advance(letter: str, weight: Weight) -> float:
    """In ems, so that a layout is the same at every scale."""
    width = font(weight, _MEASURING_SIZE).getlength(letter) / _MEASURING_SIZE
    return width * _WIDER_SPACES if letter == " " else width


@lru_cache(4096)
def measure(text: str, size: float, weight: Weight = "bold") -> float:
    return size * sum(advance(letter, weight) for letter in text)


@lru_cache(1024)
def shortened(text: str, size: float, weight: Weight, width: float) -> str:
    room = width - measure("…", size, weight)
    for index, letter in enumerate(text):
        room -= advance(letter, weight) * size
        if room < 0:
            return text[:index].rstrip() + "…"
    return text


@lru_cache(256)
def wrapped(text: str, size: float, weight: Weight, width: float) -> tuple[str, ...]:
    lines = []
    for paragraph in text.splitlines():
        start = 0
        space = -1
        used = 0.0
        for index, letter in enumerate(paragraph):
            used += advance(letter, weight) * size
            if letter == " ":
                space = index
            elif used > width and index > start:
                end = space + 1 if space > start else index  # a word longer than the line, such as a path, is split
                lines.append(paragraph[start:end].rstrip())
                start = end
                used = measure(paragraph[end : index + 1], size, weight)
        lines.append(paragraph[start:])
    return tuple(lines)


class GlyphAtlas:
    """Packs glyphs in shelves. Once `full`, it must be cleared between two frames."""

    def __init__(self, ctx: arcade.ArcadeContext) -> None:
        self.texture = ctx.texture((SIDE, SIDE), filter=(ctx.NEAREST, ctx.NEAREST))  # all is drawn pixel for pixel
        self.clear(1)

    def clear(self, scale: float) -> None:
        side = SIDE if scale <= 1.5 else 2 * SIDE
        self._side = side
        if side != self.texture.width:
            self.texture.resize((side, side))
        white = Image.new("RGBA", (_WHITE_SIDE, _WHITE_SIDE), "white")
        self.texture.write(white.tobytes(), viewport=(0, 0, *white.size))
        self.full = False
        self._glyphs: dict[tuple[str, Face], Glyph] = {}
        self._icons: dict[tuple[int, int, int], _Icon] = {}
        self._shelves: dict[int, tuple[int, int]] = {}
        self._free_y = _WHITE_SIDE
        self._expected: deque[tuple[str, Face]] = deque()

    def glyph(self, letter: str, face: Face) -> Glyph:
        found = self._glyphs.get((letter, face))
        if found is None:
            found = self._add(letter, face)
            self._glyphs[letter, face] = found
        return found

    def icon(self, image: Image.Image, width: int, height: int) -> Glyph:
        key = id(image), width, height
        if key not in self._icons or self._icons[key].source() is not image:  # a later picture may get the same id
            padded = Image.new("RGBA", (width + 2 * PADDING, height + 2 * PADDING))
            padded.paste(image.resize((width, height), Image.Resampling.LANCZOS), (PADDING, PADDING))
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
        side = self._side
        shelf = math.ceil(_SHELF_STEP ** math.ceil(math.log(height, _SHELF_STEP)))
        x, y = self._shelves.get(shelf, (side, 0))
        if x + width > side:
            x = 0
            y = self._free_y
            self._free_y += shelf
        if y + shelf > side or width > side:
            self.full = True
            return Glyph(0, 0, 0, 0, (0, 0, 0, 0))
        self._shelves[shelf] = x + width, y
        self.texture.write(image.tobytes(), viewport=(x, y, width, height))
        uv = (x + 1) / side, (y + 1) / side, (x + width - 1) / side, (y + height - 1) / side
        return Glyph(left - 1, top - 1, width - 2, height - 2, uv)
