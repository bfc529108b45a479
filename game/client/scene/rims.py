"""A dark line and a pale one round each fighter and shot. Whatever is behind them, one of the two stands out."""

import struct
from collections.abc import Iterable, Mapping

from PIL import Image, ImageFilter

from game.client.scene.colours import INK, WHITE

# Tiles wide, round a bullet or a beam.
DARK_LINE = 0.06
PALE_LINE = 0.045

REACH = 0.065  # of a picture's longer side; those of fighters and shots are all drawn about a tile across
_BLURS = 1.5  # standard deviations in that reach
# How much of the blurred picture is left where each line begins and ends.
_PALE_FROM, _PALE_TO = 12, 22
_DARK_FROM, _DARK_TO = 78, 104

_TINT = slice(32, 48)  # of a sprite's row; what follows is its picture
_UNTINTED = struct.pack("4f", *WHITE, 1)


def _ramp(start: int, end: int) -> list[int]:
    return [round(255 * min(max((level - start) / (end - start), 0), 1)) for level in range(256)]


def rim_picture(ink: Image.Image) -> tuple[Image.Image, int]:
    """To draw behind `ink`, and by how many pixels it is larger on each side."""
    reach = max(ink.size) * REACH
    margin = round(reach) + 2
    shape = Image.new("L", (ink.width + 2 * margin, ink.height + 2 * margin))
    shape.paste(ink.getchannel("A"), (margin, margin))
    blurred = shape.filter(ImageFilter.GaussianBlur(reach / _BLURS))
    rim = Image.new("RGBA", shape.size, "white")
    rim.paste(tuple(round(255 * part) for part in (*INK, 1)), mask=blurred.point(_ramp(_DARK_FROM, _DARK_TO)))
    rim.putalpha(blurred.point(_ramp(_PALE_FROM, _PALE_TO)))
    return rim, margin


def rim_rows(sprite_rows: Iterable[bytes], rims: Mapping[bytes, bytes]) -> list[bytes]:
    """For those whose picture has a rim. Both are given as a sprite's `packed`."""
    start = _TINT.start
    stop = _TINT.stop
    return [row[:start] + _UNTINTED + rim for row in sprite_rows if (rim := rims.get(row[stop:]))]
