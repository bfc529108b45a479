"""Shapes, text and pictures, in units that are the same at any window size."""

import math
import weakref
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple

import arcade
import numpy as np
from arcade.gl import Texture2D
from numpy.typing import NDArray
from PIL.Image import Image

from components.units import Point
from game.client.ui.glyphs import WHITE_UV, Glyph, GlyphAtlas
from game.client.ui.lines import measure, shaper_for, shortened, wrapped
from game.client.ui.quads import QUAD, WORDS, Quads
from game.client.ui.rect import Rect
from game.client.ui.style import BODY, INK, TEXT, Rgba, faded, opacity
from game.client.ui.typeface import Face, Weight, advance

Align = Literal["left", "centre", "right"]

LEAST_WIDTH = 1280
LEAST_HEIGHT = 720
LINE_HEIGHT = 1.35
_ALIGN = {"left": 0.0, "centre": 0.5, "right": 1.0}
_HALF_CAPITAL = 0.36
_UNTINTED = (255, 255, 255, 255)
_KEPT_PICTURES = 32
_KEPT_PLACINGS = 2048


class _Picture(NamedTuple):
    source: weakref.ref[Image]
    texture: Texture2D


class _Group(NamedTuple):
    state: Hashable
    packed: bytes
    texts: list[str]


class Canvas:
    """`screen` is the whole window, never under 1280x720 units, and `stage` is the 1280x720 in its middle."""

    def __init__(self, ctx: arcade.ArcadeContext) -> None:
        self._ctx = ctx
        self._atlas = GlyphAtlas(ctx)
        self._quads = Quads(ctx)
        self._packed: list[bytes] = []
        self._pictures: dict[int, _Picture] = {}
        self._groups: dict[str, _Group] = {}
        self._line = lru_cache(1024)(self._set_line)
        self._placed = lru_cache(_KEPT_PLACINGS)(self._place_line)
        self._pixels = 0, 0
        self._clip: Rect | None = None
        self.scale = 1.0
        self.screen = Rect(0, 0, LEAST_WIDTH, LEAST_HEIGHT)
        self.stage = self.screen
        self.texts: list[str] = []  # all that this frame says

    def begin(self, width: int, height: int) -> None:
        """Starts a frame of that many pixels."""
        if (width, height) != self._pixels or self._atlas.full:
            self._pixels = width, height
            self.scale = min(width / LEAST_WIDTH, height / LEAST_HEIGHT)
            self.screen = Rect(0, 0, width / self.scale, height / self.scale)
            self.stage = self.screen.centred(LEAST_WIDTH, LEAST_HEIGHT)
            self._quads.resize(width, height)
            self._atlas.clear(self.scale)
            self._line.cache_clear()
            self._placed.cache_clear()
            self._groups.clear()
        self._atlas.draw_ahead()
        self._packed.clear()
        self.texts = []

    def flush(self, texture: Texture2D | None = None) -> None:
        """Puts on screen what has been drawn so far. Call it before drawing by other means."""
        if self._packed:
            self._quads.draw(b"".join(self._packed), texture or self._atlas.texture)
            self._packed.clear()

    def rect(self, rect: Rect, colour: Rgba, radius: float = 0, border: float = 0, slant: float = 0) -> None:
        """Filled, or an outline if it has a `border`."""
        x, y, w, h = rect
        if w > 0 and h > 0:
            s = self.scale
            box = (x + w / 2) * s, (y + h / 2) * s, w * s / 2, h * s / 2
            radius = min(radius, w / 2, h / 2)
            self._packed.append(QUAD.pack(*box, 1, 0, slant, 0, *WHITE_UV, radius * s, border * s, *colour))

    def circle(self, x: float, y: float, radius: float, colour: Rgba, border: float = 0) -> None:
        s = self.scale
        r = radius * s
        self._packed.append(QUAD.pack(x * s, y * s, r, r, 1, 0, 0, 0, *WHITE_UV, r, border * s, *colour))

    def line(self, x1: float, y1: float, x2: float, y2: float, colour: Rgba, width: float = 2) -> None:
        s = self.scale
        angle = math.atan2(y2 - y1, x2 - x1)
        half = width * s / 2
        box = (x1 + x2) * s / 2, (y1 + y2) * s / 2, math.hypot(x2 - x1, y2 - y1) * s / 2 + half, half
        self._packed.append(QUAD.pack(*box, math.cos(angle), math.sin(angle), 0, 0, *WHITE_UV, half, 0, *colour))

    def lines(self, points: Sequence[Point], colour: Rgba, width: float = 2) -> None:
        for start, end in pairwise(points):
            self.line(*start, *end, colour, width)

    def arrow(self, x: float, y: float, size: float, angle: float, colour: Rgba) -> None:
        """A triangle pointing `angle` radians clockwise from the right."""
        s = self.scale
        box = x * s, y * s, size * s * 0.45, size * s / 2
        self._packed.append(QUAD.pack(*box, math.cos(angle), math.sin(angle), 0, 1, *WHITE_UV, 0, 0, *colour))

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float = BODY,
        colour: Rgba = TEXT,
        align: Align = "left",
        weight: Weight = "bold",
        outline: bool = False,
        width: float = math.inf,
    ) -> float:
        """One line, centred on `y` and cut short at `width`. Gives the width it took. Keep to a few sizes."""
        self.texts.append(text)
        packed, taken = self._placed(text, x, y, size, colour, align, weight, outline, width)
        self._packed.append(packed)
        return taken

    def label(
        self,
        text: str,
        rect: Rect,
        size: float = BODY,
        colour: Rgba = TEXT,
        align: Align = "left",
        weight: Weight = "bold",
    ) -> float:
        """One line inside a rectangle."""
        return self.text(text, rect.x + rect.w * _ALIGN[align], rect.cy, size, colour, align, weight, width=rect.w)

    def paragraph(
        self,
        text: str,
        rect: Rect,
        size: float = BODY,
        colour: Rgba = TEXT,
        align: Align = "left",
        weight: Weight = "plain",
    ) -> float:
        """As many wrapped lines as fit, from the top. Gives the height it took."""
        step = size * LINE_HEIGHT
        lines = wrapped(text, size, weight, rect.w)
        shown = lines[: max(1, int(rect.h / step + 0.01))]
        if len(shown) < len(lines):
            shown = (*shown[:-1], shown[-1] + "…")
        for index, line in enumerate(shown):
            self.label(line, Rect(rect.x, rect.y + index * step, rect.w, step), size, colour, align, weight)
        return len(shown) * step

    def image(self, image: Image, rect: Rect, radius: float = 0, tint: Rgba = TEXT) -> None:
        """Stretched over `rect`. The picture is uploaded once, so pass the same unchanged object each frame."""
        texture = self._texture_of(image)
        self.flush()
        box = (value * self.scale for value in (rect.cx, rect.cy, rect.w / 2, rect.h / 2))
        self._packed.append(QUAD.pack(*box, 1, 0, 0, 0, 0, 0, 1, 1, radius * self.scale, 0, *tint))
        self.flush(texture)

    def icon(self, image: Image, rect: Rect, tint: Rgba = TEXT) -> None:
        """A small picture that stays the same size, fitted into `rect`. Far cheaper to draw than `image`."""
        x, y, w, h = (round(value * self.scale) for value in rect.fitted(*image.size))
        left, top, w, h, uv = self._atlas.icon(image, max(1, w), max(1, h))
        self._packed.append(QUAD.pack(x + left + w / 2, y + top + h / 2, w / 2, h / 2, 1, 0, 0, 0, *uv, 0, 0, *tint))

    def group(self, name: str, state: Hashable, draw: Callable[[], None]) -> None:
        """Repeats what `draw` drew until `state` changes. For shapes, text and icons, not images, clips or widgets."""
        kept = self._groups.get(name)
        if kept and kept.state == state:
            self._packed.append(kept.packed)
            self.texts += kept.texts
        else:
            first = len(self._packed)
            first_text = len(self.texts)
            draw()
            self._groups[name] = _Group(state, b"".join(self._packed[first:]), self.texts[first_text:])

    @contextmanager
    def clip(self, rect: Rect) -> Iterator[None]:
        outer = self._clip
        self._clip_to(rect)
        try:
            yield
        finally:
            self._clip_to(outer)

    def forget_icons(self) -> None:
        """Frees them all before the next frame, rather than when they overflow in the middle of a match."""
        self._atlas.full = True

    def expect_text(self, size: float, weight: Weight = "bold", outline: bool = False) -> None:
        """Has the letters of a style made ahead of need."""
        for face in self._faces(size, weight, outline):
            self._atlas.expect(face)

    def _clip_to(self, rect: Rect | None) -> None:
        self.flush()
        self._clip = rect
        # arcade takes scissors in window units, which on a dense display are larger than pixels.
        s = self.scale / self._ctx.window.get_pixel_ratio()
        x, y, w, h = rect or self.screen
        box = round(x * s), round((self.screen.h - y - h) * s), max(0, round(w * s)), max(0, round(h * s))
        self._ctx.screen.scissor = box if rect else None

    def _texture_of(self, image: Image) -> Texture2D:
        """Textures are kept for the pictures drawn most lately, and only while those pictures exist."""
        pictures = self._pictures
        for key, picture in list(pictures.items()):
            if picture.source() is None:
                pictures.pop(key).texture.delete()
        if id(image) in pictures:
            picture = pictures.pop(id(image))
        else:
            picture = _Picture(weakref.ref(image), self._upload(image))
        pictures[id(image)] = picture
        if len(pictures) > _KEPT_PICTURES:
            oldest = next(iter(pictures))
            pictures.pop(oldest).texture.delete()
        return picture.texture

    def _upload(self, image: Image) -> Texture2D:
        edge = self._ctx.CLAMP_TO_EDGE
        return self._ctx.texture(image.size, data=image.convert("RGBA").tobytes(), wrap_x=edge, wrap_y=edge)

    def _faces(self, size: float, weight: Weight, outline: bool) -> list[Face]:
        pixels = max(4, round(size * self.scale))
        letters = Face(weight, pixels)
        if not outline:
            return [letters]
        thickness = max(1, round(pixels**0.7 / 4))
        return [Face(weight, pixels, thickness), letters]

    def _place_line(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        colour: Rgba,
        align: Align,
        weight: Weight,
        outline: bool,
        width: float,
    ) -> tuple[bytes, float]:
        if measure(text, size, weight) > width + 0.01:
            text = shortened(text, size, weight, width)
        taken = measure(text, size, weight)
        quads = self._line(text, size, colour, weight, outline).copy()
        quads[:, 0] += round((x - taken * _ALIGN[align]) * self.scale)
        quads[:, 1] += round((y + size * _HALF_CAPITAL) * self.scale)
        return quads.tobytes(), taken

    def _set_line(self, text: str, size: float, colour: Rgba, weight: Weight, outline: bool) -> NDArray[np.float32]:
        packed = []
        shaper = shaper_for(text)
        for face in self._faces(size, weight, outline):
            tint = faded(INK, opacity(colour)) if face.outline else colour
            if shaper:
                line = self._atlas.line(shaper, text, face._replace(pixels=size * self.scale), tint[:3])
                packed.append(_glyph_quad(line, 0, faded(_UNTINTED, opacity(tint))))
            else:
                packed += self._set_letters(text, size, face, tint)
        return np.frombuffer(b"".join(packed), np.float32).reshape(-1, WORDS)

    def _set_letters(self, text: str, size: float, face: Face, tint: Rgba) -> Iterator[bytes]:
        pen = 0.0
        for letter in text:
            if letter.isprintable() and letter != " ":
                yield _glyph_quad(self._atlas.glyph(letter, face), round(pen), tint)
            pen += advance(letter, face.weight) * size * self.scale


def _glyph_quad(glyph: Glyph, pen: int, tint: Rgba) -> bytes:
    left, top, w, h, uv = glyph
    return QUAD.pack(pen + left + w / 2, top + h / 2, w / 2, h / 2, 1, 0, 0, 0, *uv, 0, 0, *tint)
