"""The pieces of Markdown that the generated pages share."""

from collections.abc import Iterable

Row = tuple[str, str]


def table(heads: Row, rows: Iterable[Row]) -> str:
    return "".join(map(_line, (heads, ("---", "---"), *rows)))


def with_notes(meaning: str, notes: Iterable[str]) -> str:
    """The notes follow in brackets."""
    joined = "; ".join(note for note in notes if note)
    return f"{meaning} *({joined})*" if joined else meaning


def _line(cells: Row) -> str:
    escaped = [cell.replace("|", "\\|") for cell in cells]
    return f"| {' | '.join(escaped)} |\n"
