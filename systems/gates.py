"""Pairs up a map's teleporters. Touching tiles of one symbol make a gate, and each symbol has two gates of one size."""

from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray

from components.specs.map import MAX_GATE_TILES
from components.tiles import Gate, GatePair


def gate_pairs(grid: NDArray[np.str_], symbols: Iterable[str]) -> tuple[GatePair, ...]:
    """A symbol that makes no pair leads nowhere. `check` refuses such a map, and the editor can still show it."""
    all_gates = (gates_of(grid, symbol) for symbol in symbols)
    return tuple(GatePair(*gates) for gates in all_gates if is_pair(gates))


def is_pair(gates: list[Gate]) -> bool:
    return len(gates) == 2 and len(gates[0]) == len(gates[1])


def gates_of(grid: NDArray[np.str_], symbol: str) -> list[Gate]:
    """None for a symbol with more tiles than two gates may have."""
    rows, columns = np.nonzero(grid.view(np.uint32) == ord(symbol))
    if len(rows) > 2 * MAX_GATE_TILES:
        return []
    unclaimed = set(zip(columns.tolist(), rows.tolist(), strict=True))
    gates = []
    while unclaimed:
        gates.append(tuple(sorted(_claim_touching(min(unclaimed), unclaimed))))
    return gates


def _claim_touching(first: tuple[int, int], unclaimed: set[tuple[int, int]]) -> Iterator[tuple[int, int]]:
    unclaimed.remove(first)
    waiting = [first]
    while waiting:
        x, y = waiting.pop()
        yield x, y
        neighbours = unclaimed & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}
        unclaimed -= neighbours
        waiting += neighbours
