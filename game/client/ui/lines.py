"""How wide a line is, and how it is shortened or wrapped to fit."""

import logging
from bisect import bisect_right
from functools import cache, lru_cache
from itertools import accumulate
from typing import TYPE_CHECKING

from game.client.ui.scripts import END_ISOLATE, ISOLATE, clings, may_begin_line, starts_leftwards
from game.client.ui.typeface import MEASURING_SIZE, Face, Weight, advance, lacks

if TYPE_CHECKING:
    from game.client.ui.shaping import Shaper

log = logging.getLogger(__name__)


@cache
def _shaper() -> "Shaper | None":
    try:
        from game.client.ui.shaping import Shaper  # only now, since most players never need Skia

        return Shaper()
    except ImportError as error:
        log.warning("Letters that the game's font lacks are drawn as boxes: %s", error)
        return None


def shaper_for(text: str) -> "Shaper | None":
    """None for a line that is set letter by letter in our own font."""
    return _shaper() if not text.isascii() and any(map(lacks, text)) else None


@lru_cache(4096)
def measure(text: str, size: float, weight: Weight = "bold") -> float:
    if shaper := shaper_for(text):
        return size * shaper.width(text, Face(weight, MEASURING_SIZE)) / MEASURING_SIZE
    return size * sum(advance(letter, weight) for letter in text)


def caret_offset(text: str, caret: int, size: float) -> float:
    """From the line's left end. In a line that runs both ways it is only near."""
    before = measure(text[:caret], size)
    return measure(text, size) - before if starts_leftwards(text) else before


@lru_cache(1024)
def shortened(text: str, size: float, weight: Weight, width: float) -> str:
    count = _fitting(text, size, weight, width - measure("…", size, weight))
    return text if count == len(text) else text[:count].rstrip() + "…"


@lru_cache(256)
def wrapped(text: str, size: float, weight: Weight, width: float) -> tuple[str, ...]:
    lines = []
    for rest in text.splitlines():
        while (end := _line_end(rest, size, weight, width)) < len(rest):
            line = rest[:end]
            lines.append(line.rstrip())
            rest = rest[end:]
            if line.rfind(ISOLATE) > line.rfind(END_ISOLATE):
                rest = ISOLATE + rest  # the part goes on, and keeps its direction
        lines.append(rest)
    return tuple(lines)


def _line_end(text: str, size: float, weight: Weight, width: float) -> int:
    least = 2 if text.startswith(ISOLATE) else 1
    count = max(least, _fitting(text, size, weight, width))
    end = len(text) - len(text[count:].lstrip(" "))  # spaces may overhang
    if end == len(text):
        return end
    breaks = (index for index in range(end, 1, -1) if may_begin_line(text, index))
    return next(breaks, end)  # a word longer than the line, such as a path, is split


def _fitting(text: str, size: float, weight: Weight, width: float) -> int:
    """How many of its first letters fit."""
    if not shaper_for(text):
        ends = accumulate(advance(letter, weight) * size for letter in text)
        return next((index for index, end in enumerate(ends) if end > width), len(text))
    if measure(text, size, weight) <= width:
        return len(text)
    count = bisect_right(range(1, len(text)), width, key=lambda end: measure(text[:end], size, weight))
    return next((end for end in range(count, 0, -1) if not clings(text, end)), count)
