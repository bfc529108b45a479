"""Paints teleporters, which come in pairs."""

import numpy as np

from components.specs.map import MAX_GATE_TILES
from components.tiles import Gate
from game.editor.draft import Draft
from game.editor.shapes import Box, Cell, filled
from systems.gates import gates_of


def lone_end(draft: Draft, meaning: str) -> tuple[str, Gate] | None:
    """The symbol and the tiles of a teleporter of this kind that leads nowhere yet."""
    for symbol, known in draft.legend.items():
        gates = gates_of(draft.grid, symbol) if known == meaning else []
        if len(gates) == 1:
            return symbol, gates[0]
    return None


def end_at(draft: Draft, meaning: str, start: Cell, end: Cell, mirrored: bool) -> Box:
    """What a drag covers: a first end, up to the limit, or a second one of the first's size."""
    lone = None if mirrored else lone_end(draft, meaning)
    if lone is None:
        return _within_limit(start, end)
    _, gate = lone
    columns, rows = zip(*gate, strict=True)
    return Box.between((min(columns), min(rows)), (max(columns), max(rows))).moved_to(end)


def with_end(draft: Draft, meaning: str, box: Box, mirrored: bool) -> Draft:
    """It completes a pair if one is waiting, and else begins one. Mirrored, it is a whole pair."""
    lone = None if mirrored else lone_end(draft, meaning)
    if lone:
        symbol, gate = lone
        mask = np.zeros(draft.grid.shape, np.bool_)
        columns, rows = (np.array(gate) - np.min(gate, axis=0) + (box.left, box.bottom)).T
        if box.within(draft.box) == box:
            mask[rows, columns] = True
        return draft.lettered(mask, symbol)
    mask = filled(draft.grid.shape, box)
    return draft.painted(mask | np.fliplr(mask) if mirrored else mask, meaning)


def _within_limit(start: Cell, end: Cell) -> Box:
    x, y = start
    end_x, end_y = end
    dx = _clamped(end_x - x, MAX_GATE_TILES - 1)
    dy = _clamped(end_y - y, MAX_GATE_TILES // (abs(dx) + 1) - 1)
    return Box.between(start, (x + dx, y + dy))


def _clamped(step: int, most: int) -> int:
    return min(max(step, -most), most)
