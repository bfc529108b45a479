"""Tables for the terminal."""

from collections.abc import Iterable, Sequence

from game.common.text import printable


def text_table(heads: Sequence[object], rows: Iterable[Sequence[object]]) -> str:
    """The first column is set left and the rest right. Control characters in a cell cannot reach the terminal."""
    lines = [[printable(str(cell)) for cell in row] for row in (heads, *rows)]
    first, *widths = (max(map(len, column)) for column in zip(*lines, strict=True))
    return "\n".join(
        "  ".join([label.ljust(first), *map(str.rjust, cells, widths)]).rstrip() for label, *cells in lines
    )
