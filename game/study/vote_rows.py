"""The rows of a votes file as votes, however they were typed and whatever a spreadsheet did to them."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import lru_cache
from pathlib import Path

from components.errors import UserError
from game.common.text import plain_text
from game.study.sheet import Sheet
from game.study.vote import BOT, CLIP, HUMAN, LIVE, Vote

FORMAT = 1
NEEDED = ("match", "judge", "player", "model", "vote")
MAX_CELL = 1000  # characters
MAX_MODS_CELL = 30_000  # a spreadsheet's cell holds little more
MOST_COMPOSED = 4  # characters that normalising may join into one

_WHOLE = re.compile(r"([0-9]{1,15})(?:[.,]0{1,2})?")  # a spreadsheet may make 3.0 or 3,00 of 3


def tidy_name(text: str, limit: int = MAX_CELL) -> str:
    """As it will be read back from the file."""
    normalised = unicodedata.normalize("NFKC", text[: limit * MOST_COMPOSED])
    return plain_text(normalised, limit)


def tidy_vote(cells: Mapping[str, str]) -> Vote:
    """From a row's cells, by heading."""
    return Vote._make(_tidy_cell(column, cells.get(column, "")) for column in Vote._fields)


def votes_in(sheet: Sheet, path: Path) -> Iterator[tuple[int, Vote]]:
    """Each with the index of its row. One that is not to be counted has an empty `vote`."""
    for column in Vote._fields:
        if sheet.headings.count(column) > 1:
            raise UserError(f"{path}:{sheet.top + 1}: two columns are headed {column}. Rename or delete one")
    for index, cells in sheet.records():
        vote = tidy_vote(cells)
        format = _tidy_cell("format", cells.get("format", ""))
        if _is_row_of_totals(vote):
            vote = vote._replace(vote="")
        elif fault := _fault(vote, format):
            raise UserError(f"{path}:{index + 1}: {fault}")
        yield index, vote


@lru_cache(maxsize=4096)
def _tidy_cell(column: str, cell: str) -> str:
    match column:
        case "comment":
            return plain_text(cell, MAX_CELL)
        case "mods":
            return plain_text(cell, MAX_MODS_CELL)
        case "match" | "people" | "room_in_file" | "format":
            return _as_number(cell)
        case "vote" | "match_id":
            return _as_word(cell)
        case "source":
            return _as_word(cell) or LIVE
        case "model" if _as_word(cell) == HUMAN:
            return HUMAN
    return tidy_name(cell)


def _as_number(cell: str) -> str:
    """Any other text stays as it is."""
    text = tidy_name(cell)
    whole = _WHOLE.fullmatch(text)
    return str(int(whole[1])) if whole else text


def _as_word(cell: str) -> str:
    return tidy_name(cell).casefold().rstrip(".")


def _is_row_of_totals(vote: Vote) -> bool:
    return not vote.judge and not vote.player and vote.vote not in (HUMAN, BOT)


def _fault(vote: Vote, format: str) -> str:
    if format not in ("", str(FORMAT)):
        return f"the format is {format[:20]!r}, and this release reads {FORMAT}. If a later one wrote it, update"
    if vote.vote not in (HUMAN, BOT, ""):
        return f"the vote is {vote.vote[:40]!r}. Write {HUMAN} or {BOT}, or leave it empty"
    if vote.source not in (LIVE, CLIP):
        return f"the source is {vote.source[:40]!r}. Write {LIVE} or {CLIP}"
    empty = [column for column in NEEDED if not getattr(vote, column)]
    if vote.vote and empty:
        return f"the {empty[0]} is empty. Fill it in on every row"
    return ""
