"""The votes file: one row for each judge's verdict on one fighter. It is all that a study needs to resume."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from components.errors import UserError
from game.paths import home
from game.study.sheet import Sheet, read_sheet
from game.untrusted import plain_text

FORMAT = 1
HUMAN, BOT = "human", "bot"
LIVE, CLIP = "live", "clip"
NEEDED = ("match", "judge", "player", "model", "vote")
MAX_CELL = 1000  # characters

_WHOLE = re.compile(r"([0-9]{1,15})(?:[.,]0{1,2})?")  # a spreadsheet may make 3.0 or 3,00 of 3


class Vote(NamedTuple):
    match: str
    judge: str
    player: str
    model: str  # HUMAN, or the bot's name
    vote: str  # HUMAN or BOT
    experience: str = ""  # as the judge stated it
    comment: str = ""  # what gave the player away
    source: str = LIVE
    people: str = ""  # how many were seated in the match
    shown_as: str = ""
    replay: str = ""

    @property
    def says_human(self) -> bool:
        return self.vote == HUMAN

    @property
    def right(self) -> bool:
        return self.says_human == (self.model == HUMAN)

    @property
    def key(self) -> tuple[str, ...]:
        """The same for two votes of one judge on one fighter."""
        return self.source, *map(str.casefold, (self.match, self.judge, self.player, self.model))


class Tally(NamedTuple):
    votes: list[Vote]
    notes: list[str]  # what a reader of the figures should know about the file


def studies_folder() -> Path:
    return home() / "studies"


def read_votes(*paths: Path) -> Tally:
    """The matches of different files stay apart. Names that differ only in letter case are one."""
    votes: list[Vote] = []
    notes: list[str] = []
    files = list({path.resolve(): path for path in paths}.values())
    stems_differ = len({path.stem.casefold() for path in files}) == len(files)
    for path in files:
        tally = _read(path)
        prefix = "" if len(files) == 1 else f"{plain_text(path.stem if stems_differ else str(path), MAX_CELL)}: "
        votes += (vote._replace(match=prefix + vote.match) for vote in tally.votes)
        notes += tally.notes
    return Tally(_spelt_alike(votes), notes)


def votes_so_far(path: Path, source: str) -> list[Vote]:
    return [vote for vote in read_votes(path).votes if vote.source == source] if _has_text(path) else []


def save_votes(path: Path, votes: Iterable[Vote]) -> None:
    """Adds votes, or changes those already there. The file is whole at every moment, and keeps the user's edits."""
    sheet = read_sheet(path, NEEDED) if _has_text(path) else Sheet([[*Vote._fields, "format"]])
    rows = {vote.key: index for index, vote in _parsed(path, sheet)}
    for vote in votes:
        sheet.put({**vote._asdict(), "format": FORMAT}, rows.get(_tidied(vote._asdict()).key))
    sheet.save(path)


def _has_text(path: Path) -> bool:
    return path.exists() and path.stat().st_size > 0


def _read(path: Path) -> Tally:
    kept: dict[tuple[str, ...], tuple[int, Vote]] = {}
    blank, repeated, own = [], [], []
    for index, vote in _parsed(path, read_sheet(path, NEEDED)):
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
    remarks = {
        "left out, for lack of a vote": blank,
        "left out, as a copy of an earlier row": repeated,
        "counted, though judge and player have the same name": own,
    }
    notes = [f"{path.name}: {_listed(rows)} {what}." for what, rows in remarks.items() if rows]
    return Tally([vote for _, vote in kept.values()], notes)


def _listed(indices: Sequence[int]) -> str:
    shown = ", ".join(str(index + 1) for index in indices[:5])
    more = f" and {len(indices) - 5} more" if len(indices) > 5 else ""
    return f"row {shown} is" if len(indices) == 1 else f"rows {shown}{more} are"


def _parsed(path: Path, sheet: Sheet) -> Iterator[tuple[int, Vote]]:
    if twice := [name for name in Vote._fields if sheet.headings.count(name) > 1]:
        raise UserError(f"{path}:{sheet.top + 1}: two columns are headed {twice[0]}. Rename or delete one")
    for index, cells in sheet.records():
        vote = _tidied(cells)
        if fault := _fault(vote, _number(cells.get("format", ""))):
            raise UserError(f"{path}:{index + 1}: {fault}")
        yield index, vote


def _tidied(cells: Mapping[str, str]) -> Vote:
    text = {name: plain_text(cells[name], MAX_CELL) if cells.get(name) else "" for name in Vote._fields}
    text |= {name: _number(text[name]) for name in ("match", "people")}
    text |= {name: text[name].casefold() for name in ("vote", "source")}
    model = HUMAN if text["model"].casefold() == HUMAN else text["model"]
    return Vote(**text | {"model": model, "source": text["source"] or LIVE})


def _number(text: str) -> str:
    return str(int(whole[1])) if (whole := _WHOLE.fullmatch(text)) else text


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
