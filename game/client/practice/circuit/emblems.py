"""Stars, trophies and padlocks. The pictures are white, to be tinted."""

import math
from collections.abc import Container
from functools import cache

from PIL import Image, ImageDraw, ImageFilter

from game.circuit.stages import STARS
from game.client.ui import style
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui

_SIDE = 400  # pixels
_WHITE = (255, 255, 255)
_SHADED = (196, 196, 206)
_OUTLINE = 9
_STAR_GAP = 3


@cache
def star() -> Image.Image:
    image = Image.new("RGBA", (_SIDE, _SIDE))
    corners = []
    for corner in range(10):
        reach = 85 if corner % 2 else 165
        angle = corner * math.pi / 5
        corners.append((200 + reach * math.sin(angle), 215 - reach * math.cos(angle)))
    pen = ImageDraw.Draw(image)
    pen.polygon(corners, _WHITE)
    pen.line([*corners, *corners[:2]], _WHITE, 44, "curve")
    return image


@cache
def trophy() -> Image.Image:
    image = Image.new("RGBA", (_SIDE, _SIDE))
    pen = ImageDraw.Draw(image)
    for left in (30, 240):
        pen.ellipse((left, 70, left + 130, 200), outline=_SHADED, width=24)
    pen.rectangle((176, 230, 224, 320), _SHADED)
    pen.rounded_rectangle((140, 296, 260, 340), 16, _WHITE)
    pen.rounded_rectangle((104, 328, 296, 380), 14, _SHADED)
    pen.pieslice((96, -140, 304, 256), 0, 180, _SHADED)
    pen.pieslice((96, -130, 274, 246), 0, 180, _WHITE)
    pen.rounded_rectangle((82, 24, 318, 64), 18, _WHITE)
    badge = star().resize((104, 104), Image.Resampling.LANCZOS)
    image.paste(_SHADED, (144, 86), badge)
    outlined = Image.new("RGBA", image.size, style.INK)
    blurred = image.getchannel("A").filter(ImageFilter.GaussianBlur(_OUTLINE / 2))
    outlined.putalpha(blurred.point(lambda alpha: min(255, alpha * 16)))
    outlined.alpha_composite(image)
    return outlined


def draw_star(ui: Ui, rect: Rect, earned: bool) -> None:
    ui.icon(star(), rect, style.ACCENT if earned else style.INK)


def draw_stars(ui: Ui, rect: Rect, earned: Container[str]) -> None:
    """Side by side in the middle of `rect`, and as tall."""
    row = rect.centred(len(STARS) * (rect.h + _STAR_GAP) - _STAR_GAP, rect.h)
    for name, cell in zip(STARS, row.equal_columns(len(STARS), _STAR_GAP), strict=True):
        draw_star(ui, cell, name in earned)


def draw_padlock(ui: Ui, x: float, y: float, size: float, colour: style.Rgba = style.MUTED) -> None:
    ui.rect(Rect(x - size * 0.3, y - size * 0.55, size * 0.6, size * 0.9), colour, size * 0.3, border=size * 0.13)
    ui.rect(Rect(x - size * 0.45, y - size * 0.12, size * 0.9, size * 0.67), colour, size * 0.14)
    ui.circle(x, y + size * 0.2, size * 0.11, style.INK)
