"""Comments among a map's rows, which YAML keeps as part of them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from game.content.map_checks import Legend, RowAndColumn
from systems.layout import map_rows

# A row that is drawn with spaces for air may end in pickups too, but hardly in three that make a word.
_COMMENT = re.compile(r"(?:(?<![^ .])#{1,3} |// ?)(?=[a-z]{0,20}[aeiouy])[a-z]{3}[^#]*$", re.IGNORECASE)


class RowComment(NamedTuple):
    tile: RowAndColumn
    text: str
    is_all_symbols: bool  # and so makes a map that can be played


def comments_in(tiles: str, legend: Legend) -> Iterator[RowComment]:
    for row, text in enumerate(map_rows(tiles)):
        if found := _COMMENT.search(text.rstrip()):
            yield RowComment(RowAndColumn(row, found.start()), found[0], set(found[0]) <= legend.keys())
