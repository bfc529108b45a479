"""Tables for the terminal."""

from collections.abc import Iterable, Sequence

from game.common.text import printable


def text_table(heads: Sequence[object], rows: Iterable[Sequence[object]]) -> str:
    """The first column is set left and the rest right. Control characters in a cell cannot reach the terminal."""
    lines = [[printable(str(cell)) for cell in row] for row in (heads, *rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join(_aligned(cells, widths) for cells in lines)


def _aligned(cells: Sequence[str], widths: Sequence[int]) -> str:
    padded = [cell.rjust(width) for cell, width in zip(cells, widths, strict=True)]
    padded[0] = cells[0].ljust(widths[0])
    return "  ".join(padded).rstrip()
