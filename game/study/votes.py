"""The votes file: one row for each judge's verdict on one fighter. It is all that a study needs to resume."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from game.common.files import taking_turns
from game.common.paths import home
from game.common.text import printable
from game.study.counting import VoteCount, count_file
from game.study.pooling import pooled
from game.study.sheet import Sheet, read_sheet
from game.study.vote import Vote
from game.study.vote_rows import FORMAT, NEEDED, tidy_name, tidy_vote, votes_in


def studies_folder() -> Path:
    return home() / "studies"


def read_votes(*paths: Path) -> VoteCount:
    """The matches of different files stay apart, but for copies. Names that differ only in letter case are one."""
    files, notes = _each_once(paths)
    stems_differ = len({path.stem.casefold() for path in files}) == len(files)
    votes = {}
    titles = {}
    for path in files:
        name = printable(path.name if stems_differ else str(path))
        count = count_file(path)
        votes[name] = count.votes
        titles[name] = tidy_name(path.stem if stems_differ else str(path))
        notes += count.notes
    together = pooled(votes, titles)
    return VoteCount(_spelt_alike(together.votes), notes + together.notes)


def votes_so_far(path: Path, source: str) -> list[Vote]:
    if not _has_text(path):
        return []
    return [vote for vote in read_votes(path).votes if vote.source == source]


def save_votes(path: Path, votes: Iterable[Vote]) -> None:
    """Adds votes, or changes those already there. The file is whole at every moment, and keeps the user's edits."""
    with taking_turns(path):
        sheet = read_sheet(path, NEEDED) if _has_text(path) else Sheet([[*Vote._fields, "format"]])
        saved = dict(votes_in(sheet, path))
        rows = {(vote.key, vote.match_id): index for index, vote in saved.items()}
        for vote in _renumbered(votes, list(saved.values())):
            cells = vote._asdict()
            row = rows.get((tidy_vote(cells).key, vote.match_id))
            sheet.put({**cells, "format": FORMAT}, row)
        sheet.save(path)


def last_match(matches: Iterable[str]) -> int:
    return max((int(match) for match in matches if match.isdecimal()), default=0)


def _has_text(path: Path) -> bool:
    return path.exists() and path.stat().st_size > 0


def _each_once(paths: Iterable[Path]) -> tuple[list[Path], list[str]]:
    """The files, and a note for each that was named again."""
    files: dict[Path, Path] = {}
    notes = []
    for path in paths:
        if path.resolve() in files:
            notes.append(printable(f"{path.name}: this file is named again, and counted once."))
        else:
            files[path.resolve()] = path
    return list(files.values()), notes


def _renumbered(votes: Iterable[Vote], saved: Sequence[Vote]) -> Iterable[Vote]:
    """A match whose number another run has taken meanwhile gets the next one."""
    numbers = {vote.match_id: vote.match for vote in saved}
    taken = {vote.match for vote in saved}
    for vote in votes:
        if vote.match_id:
            if vote.match_id not in numbers:
                numbers[vote.match_id] = str(last_match(taken) + 1) if vote.match in taken else vote.match
            vote = vote._replace(match=numbers[vote.match_id])
            taken.add(vote.match)
        yield vote


def _spelt_alike(votes: list[Vote]) -> list[Vote]:
    """A name keeps its first spelling. A model takes small letters if it has them anywhere, as bots' names do."""
    names: dict[str, str] = {}
    models = {vote.model.casefold(): vote.model for vote in votes if vote.model.islower()}
    return [
        vote._replace(
            match=_first_spelling(vote.match, names),
            judge=_first_spelling(vote.judge, names),
            player=_first_spelling(vote.player, names),
            model=_first_spelling(vote.model, models),
        )
        for vote in votes
    ]


def _first_spelling(name: str, known: dict[str, str]) -> str:
    return known.setdefault(name.casefold(), name)
