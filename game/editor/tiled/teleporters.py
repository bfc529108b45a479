"""Pairs up a Tiled map's teleporters."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from game.content.spelling import as_name
from game.editor.shapes import Box, Cell, cells_of, regions
from game.editor.tiled.grids import mask_of, within
from game.editor.tiled.objects import Cells
from game.editor.tiled.verdicts import MarkedCells
from game.editor.tiled.words import words_in

MAX_PAIRS = 20
_LINK_WORDS = {"to", "target", "dest", "destination", "link", "pair", "partner", "exit", "channel"}


class TeleporterEnd(NamedTuple):
    mark: MarkedCells
    foot: Cell  # the middle of its lowest row, counted from the area's top left


EndPair = tuple[TeleporterEnd, TeleporterEnd]


def paired_ends(marks: list[MarkedCells], area: Box) -> tuple[list[EndPair], int]:
    """With the number of ends that are left over.

    Two are a pair if one names the other, if they alone share a link, a name or a tile, or if they are the only two.
    """
    ends = list(_ends(marks, area))
    spare = dict(enumerate(ends[: 4 * MAX_PAIRS]))
    pairs: list[EndPair] = []
    for keys_of in (_links, _own_name, lambda _: [""]):
        sharing = defaultdict(set)
        for number, end in spare.items():
            for key in keys_of(end):
                sharing[key].add(number)
        for numbers in sharing.values():
            if len(numbers) == 2 and numbers <= spare.keys() and len(pairs) < MAX_PAIRS:
                pairs.append((spare.pop(min(numbers)), spare.pop(max(numbers))))
    return pairs, len(ends) - 2 * len(pairs)


def _ends(marks: list[MarkedCells], area: Box) -> Iterator[TeleporterEnd]:
    """Each object is one, and so are tiles that touch."""
    tiles = [mark for mark in marks if not mark.piece.shape]
    for mark in marks:
        if mark.piece.shape and len(cells := within(mark.cells, area)):
            yield TeleporterEnd(mark, _foot(cells))
    gates = regions(mask_of((mark.cells for mark in tiles), area))
    marks_by_cell = {(x, y): mark for mark in tiles for x, y in within(mark.cells, area).tolist()}
    for number in np.unique(gates[gates > 0])[: 4 * MAX_PAIRS]:
        foot = _foot(cells_of(gates == number))
        yield TeleporterEnd(marks_by_cell[foot], foot)


def _foot(cells: Cells) -> Cell:
    lowest = cells[cells[:, 1] == cells[:, 1].max()]
    x, y = lowest[len(lowest) // 2].tolist()
    return x, y


def _links(end: TeleporterEnd) -> list[str]:
    """What it is known by, and what it leads to."""
    shape = end.mark.piece.shape
    if not shape:
        return []
    links = [value for key, value in shape.properties.items() if words_in(key) & _LINK_WORDS]
    return [as_name(key) for key in (*links, str(shape.id or ""), shape.name) if key]


def _own_name(end: TeleporterEnd) -> list[str]:
    piece = end.mark.piece
    if piece.shape and piece.shape.name:
        return [as_name(piece.shape.name)]
    return [piece.tile.title] if piece.tile else []
