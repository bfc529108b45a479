"""A CSV file as a spreadsheet leaves it, which can be changed and saved with nothing of the user's lost."""

import csv
import io
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from components.errors import UserError
from game.common.files import replacing
from game.common.reading import MEBIBYTE, read_limited
from game.common.text import not_a_formula

MAX_BYTES = 20 * MEBIBYTE
MAX_ROWS = 250_000
MAX_COLUMNS = 200
HEADINGS_WITHIN = 30  # rows


@dataclass
class Sheet:
    rows: list[list[str]]
    top: int = 0  # the row of the headings; a title may stand above it
    delimiter: str = ","

    @property
    def headings(self) -> list[str]:
        return _headings(self.rows[self.top])

    def records(self) -> Iterator[tuple[int, dict[str, str]]]:
        """The index and the cells by heading of each row that is not blank or the headings again."""
        headings = self.headings
        for index, row in enumerate(self.rows[self.top + 1 :], self.top + 1):
            if any(map(str.strip, row)) and _headings(row) != headings:
                yield index, dict(zip(headings, map(_unguarded, row), strict=False))

    def put(self, cells: Mapping[str, object], index: int | None = None) -> None:
        """Writes into a row, or a new one at the end, adding the columns that are missing."""
        self._add_columns([name for name in cells if name not in self.headings])
        if index is None:
            index = len(self.rows)
            self.rows.append([])
        row = self.rows[index]
        headings = self.headings
        _pad(row, len(headings))
        for name, value in cells.items():
            row[headings.index(name)] = _guarded(str(value))

    def save(self, path: Path) -> None:
        with replacing(path, text=True) as file:
            file.write("\ufeff")  # without it, Excel garbles names with accents
            csv.writer(file, delimiter=self.delimiter).writerows(self.rows)

    def _add_columns(self, names: list[str]) -> None:
        """To the right of every cell, even one with no heading."""
        if names:
            _pad(self.rows[self.top], max(map(len, self.rows)))
            self.rows[self.top] += names


def read_sheet(path: Path, needed: Sequence[str]) -> Sheet:
    """The headings are the first row that names every `needed` column, between commas, semicolons or tabs."""
    text = _text_of(path)
    closest: list[str] = []
    for delimiter in ",;\t":
        first_rows = islice(_rows(path, text, delimiter, strict=False), HEADINGS_WITHIN)
        for top, row in enumerate(first_rows):
            found = [name for name in needed if name in _headings(row)]
            if len(found) == len(needed):
                return Sheet(list(_rows(path, text, delimiter, strict=True)), top, delimiter)
            closest = max(closest, found, key=len)
    missing = ", ".join(name for name in needed if name not in closest)
    raise UserError(f"{path}: no column is headed {missing}. The first row should be {','.join(needed)}")


def _text_of(path: Path) -> str:
    data = read_limited(path, MAX_BYTES)
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise UserError(f'{path}:{line}: this is not UTF-8 text. In a spreadsheet, save it as "CSV UTF-8"') from None


def _rows(path: Path, text: str, delimiter: str, strict: bool) -> Iterator[list[str]]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for row in reader:
            if any(row[MAX_COLUMNS:]) or line > MAX_ROWS:
                raise UserError(f"{path}:{line}: the limit is {MAX_ROWS:,} rows of {MAX_COLUMNS} columns")
            yield row[:MAX_COLUMNS]
            line = reader.line_num + 1
    except csv.Error as error:
        raise UserError(f"{path}:{line}: {error}. Look for a stray quotation mark in this row") from None


def _pad(row: list[str], width: int) -> None:
    row += [""] * (width - len(row))


def _headings(row: Sequence[str]) -> list[str]:
    return [cell.strip("\ufeff").strip().casefold() for cell in row]


def _guarded(text: str) -> str:
    """With an apostrophe before what looks like a formula, even one that begins with apostrophes of its own."""
    bare = text.lstrip("'")
    return text if not_a_formula(bare) == bare else f"'{text}"


def _unguarded(cell: str) -> str:
    """Some spreadsheets keep the apostrophe, and some drop it."""
    cell = cell.strip()
    return cell[1:] if cell.startswith("'") and _guarded(cell[1:]) == cell else cell
