"""The votes file: one row for each judge's verdict on one fighter. It is all that a study needs to resume."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import NamedTuple

from components.errors import UserError
from game.common.files import taking_turns
from game.common.paths import home
from game.common.text import plain_text, printable
from game.replay import records
from game.study.pooling import pooled
from game.study.sheet import Sheet, read_sheet
from game.study.vote import BOT, CLIP, HUMAN, LIVE, Vote

FORMAT = 1
NEEDED = ("match", "judge", "player", "model", "vote")
MAX_CELL = 1000  # characters
MAX_MODS_CELL = 30_000  # a spreadsheet's cell holds little more

_WHOLE = re.compile(r"([0-9]{1,15})(?:[.,]0{1,2})?")  # a spreadsheet may make 3.0 or 3,00 of 3


class VoteCount(NamedTuple):
    votes: list[Vote]
    notes: list[str]  # what a reader of the figures should know about the file


def studies_folder() -> Path:
    return home() / "studies"


def tidy_name(text: str, limit: int = MAX_CELL) -> str:
    """As it will be read back from the file."""
    return plain_text(unicodedata.normalize("NFKC", text[: limit * 4]), limit)


def read_votes(*paths: Path) -> VoteCount:
    """The matches of different files stay apart, but for copies. Names that differ only in letter case are one."""
    files: dict[Path, Path] = {}
    notes = []
    for path in paths:
        if path.resolve() in files:
            notes.append(printable(f"{path.name}: this file is named again, and counted once."))
        files.setdefault(path.resolve(), path)
    stems_differ = len({path.stem.casefold() for path in files.values()}) == len(files)
    votes = {}
    titles = {}
    for path in files.values():
        name = printable(path.name if stems_differ else str(path))
        tally = _read(path)
        votes[name] = tally.votes
        titles[name] = tidy_name(path.stem if stems_differ else str(path))
        notes += tally.notes
    together, repeats = pooled(votes, titles)
    return VoteCount(_spelt_alike(together), notes + repeats)


def votes_so_far(path: Path, source: str) -> list[Vote]:
    return [vote for vote in read_votes(path).votes if vote.source == source] if _has_text(path) else []


def save_votes(path: Path, votes: Iterable[Vote]) -> None:
    """Adds votes, or changes those already there. The file is whole at every moment, and keeps the user's edits.

    A match whose number another run has taken meanwhile gets the next one.
    """
    with taking_turns(path):
        sheet = read_sheet(path, NEEDED) if _has_text(path) else Sheet([[*Vote._fields, "format"]])
        saved = dict(_parsed(path, sheet))
        rows = {(vote.key, vote.match_id): index for index, vote in saved.items()}
        numbers = {vote.match_id: vote.match for vote in saved.values()}
        taken = {vote.match for vote in saved.values()}
        for vote in votes:
            if vote.match_id:
                free = str(last_match(taken) + 1) if vote.match in taken else vote.match
                vote = vote._replace(match=numbers.setdefault(vote.match_id, free))
                taken.add(vote.match)
            row = rows.get((_tidied(vote._asdict()).key, vote.match_id))
            sheet.put({**vote._asdict(), "format": FORMAT}, row)
        sheet.save(path)


def last_match(matches: Iterable[str]) -> int:
    return max((int(match) for match in matches if match.isdecimal()), default=0)


def _has_text(path: Path) -> bool:
    return path.exists() and path.stat().st_size > 0


def _read(path: Path) -> VoteCount:
    kept: dict[tuple[str, ...], tuple[int, Vote]] = {}
    models: dict[tuple[str, ...], str] = {}
    blank = []
    repeated = []
    own = []
    mislabelled = []
    for index, vote in _matches_apart(_parsed(path, read_sheet(path, NEEDED))):
        if not vote.vote:
            blank.append(index)
            continue
        first, same = kept.setdefault(vote.key, (index, vote))
        if same.vote != vote.vote:
            raise UserError(
                f"{path}:{index + 1}: {vote.judge} votes otherwise on {vote.player} in match {vote.match} in row "
                f"{first + 1}. Delete one of the two rows or, if they are from two studies, give each its own file"
            )
        if first != index:
            repeated.append(index)
        elif vote.source == LIVE and vote.judge.casefold() == vote.player.casefold():
            own.append(index)
        source, match, _, player, model = vote.key
        if models.setdefault((source, match, player), model) != model:
            mislabelled.append(index)
    remarks = {
        "left out, for lack of a vote": blank,
        "left out, as a copy of an earlier row": repeated,
        "counted, though judge and player have the same name": own,
        "counted, though an earlier row gives that player another model in that match": mislabelled,
    }
    notes = [f"{path.name}: {_listed(rows)} {what}." for what, rows in remarks.items() if rows]
    return VoteCount([vote for _, vote in kept.values()], notes)


def _matches_apart(rows: Iterable[tuple[int, Vote]]) -> Iterator[tuple[int, Vote]]:
    """Where two studies' rows are in one file, ids or else replays tell their matches of one number apart."""
    names: dict[object, str] = {}
    namesakes: dict[tuple[str, ...], Iterator[int]] = {}
    for index, vote in rows:
        if vote.source == LIVE and (vote.match_id or vote.replay.endswith(records.SUFFIX)):
            number = vote.key[:2]
            match = vote.match_id or (number, vote.replay)
            if match not in names:
                copy = next(namesakes.setdefault(number, count(1)))
                names[match] = vote.match if copy == 1 else f"{vote.match} ({copy})"
            vote = vote._replace(match=names[match])
        yield index, vote


def _listed(indices: Sequence[int]) -> str:
    shown = ", ".join(str(index + 1) for index in indices[:5])
    more = f" and {len(indices) - 5} more" if len(indices) > 5 else ""
    return f"row {shown} is" if len(indices) == 1 else f"rows {shown}{more} are"


def _parsed(path: Path, sheet: Sheet) -> Iterator[tuple[int, Vote]]:
    if twice := [name for name in Vote._fields if sheet.headings.count(name) > 1]:
        raise UserError(f"{path}:{sheet.top + 1}: two columns are headed {twice[0]}. Rename or delete one")
    for index, cells in sheet.records():
        vote = _tidied(cells)
        if not (vote.judge or vote.player or vote.vote in (HUMAN, BOT)):  # a row of totals
            vote = vote._replace(vote="")
        elif fault := _fault(vote, _tidy_cell("format", cells.get("format", ""))):
            raise UserError(f"{path}:{index + 1}: {fault}")
        yield index, vote


def _tidied(cells: Mapping[str, str]) -> Vote:
    return Vote._make(_tidy_cell(name, cells.get(name, "")) for name in Vote._fields)


@lru_cache(maxsize=4096)
def _tidy_cell(column: str, cell: str) -> str:
    if column == "comment":
        return plain_text(cell, MAX_CELL)
    if column == "mods":
        return plain_text(cell, MAX_MODS_CELL)
    text = tidy_name(cell)
    word = text.casefold().rstrip(".")
    match column:
        case "match" | "people" | "room_in_file" | "format" if whole := _WHOLE.fullmatch(text):
            return str(int(whole[1]))
        case "model":
            return HUMAN if word == HUMAN else text
        case "source":
            return word or LIVE
    return word if column in ("vote", "match_id") else text


def _fault(vote: Vote, format: str) -> str:
    if format not in ("", str(FORMAT)):
        return f"the format is {format[:20]!r}, and this release reads {FORMAT}. If a later one wrote it, update"
    if vote.vote not in (HUMAN, BOT, ""):
        return f"the vote is {vote.vote[:40]!r}. Write {HUMAN} or {BOT}, or leave it empty"
    if vote.source not in (LIVE, CLIP):
        return f"the source is {vote.source[:40]!r}. Write {LIVE} or {CLIP}"
    if vote.vote and (empty := [name for name in NEEDED if not getattr(vote, name)]):
        return f"the {empty[0]} is empty. Fill it in on every row"
    return ""


def _spelt_alike(votes: list[Vote]) -> list[Vote]:
    """A name keeps its first spelling. A model takes small letters if it has them anywhere, as bots' names do."""
    names: dict[str, str] = {}
    models = {vote.model.casefold(): vote.model for vote in votes if vote.model.islower()}

    def alike(name: str, known: dict[str, str] = names) -> str:
        return known.setdefault(name.casefold(), name)

    return [Vote(alike(it.match), alike(it.judge), alike(it.player), alike(it.model, models), *it[4:]) for it in votes]
