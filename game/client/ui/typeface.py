"""The game's own font: which letters it has, and how wide they are."""

from functools import lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

from PIL import ImageFont

Weight = Literal["plain", "bold", "display"]

MISSING = "\N{WHITE SQUARE}"  # drawn for a letter that no font has
MEASURING_SIZE = 200
WIDER_SPACES = 1.2
_FILES = {"plain": "Regular", "bold": "Bold", "display": "ExtraBoldItalic"}
_COMPARING_SIZE = 16
_NO_LETTER = "\uffff"
_KEPT_LETTERS = 4096


class Face(NamedTuple):
    weight: Weight
    pixels: float  # whole for single letters, so that few sizes are drawn
    outline: int = 0


def font_file(weight: Weight) -> Path:
    return Path(__file__).with_name("fonts") / f"Inter-{_FILES[weight]}.otf"


@lru_cache(64)
def font(weight: Weight, pixels: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font_file(weight), pixels, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(_KEPT_LETTERS)
def lacks(letter: str) -> bool:
    """Pillow tells only by drawing what it draws for no letter. Every weight has the same letters."""
    typeface = font("bold", _COMPARING_SIZE)
    return letter.isprintable() and bytes(typeface.getmask(letter)) == bytes(typeface.getmask(_NO_LETTER))


def stand_in(letter: str) -> str:
    """The letter itself if we have it."""
    return MISSING if not letter.isascii() and lacks(letter) else letter


@lru_cache(_KEPT_LETTERS)
def advance(letter: str, weight: Weight) -> float:
    """In ems, so that a layout is the same at every scale."""
    if not letter.isascii() and not letter.isprintable() and not letter.isspace():
        return 0.0
    width = font(weight, MEASURING_SIZE).getlength(stand_in(letter)) / MEASURING_SIZE
    return width * WIDER_SPACES if letter == " " else width
