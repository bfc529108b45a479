"""Which rows of one votes file count, and what its reader should know of those that look odd."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from components.errors import UserError
from game.replay import records
from game.study.sheet import read_sheet
from game.study.vote import LIVE, MatchKey, Vote, VoteKey
from game.study.vote_rows import NEEDED, votes_in

MOST_ROWS_LISTED = 5

BLANK = "left out, for lack of a vote"
REPEATED = "left out, as a copy of an earlier row"
ON_ONESELF = "counted, though judge and player have the same name"
MISLABELLED = "counted, though an earlier row gives that player another model in that match"


class VoteCount(NamedTuple):
    votes: list[Vote]
    notes: list[str]  # what a reader of the figures should know about the file


def count_file(path: Path) -> VoteCount:
    rows = votes_in(read_sheet(path, NEEDED), path)
    counted: dict[VoteKey, tuple[int, Vote]] = {}
    models: dict[tuple[MatchKey, str], str] = {}  # of each player in each match
    odd_rows: dict[str, list[int]] = {BLANK: [], REPEATED: [], ON_ONESELF: [], MISLABELLED: []}
    for index, vote in _matches_apart(rows):
        if not vote.vote:
            odd_rows[BLANK].append(index)
            continue
        key = vote.key
        first_index, first = counted.setdefault(key, (index, vote))
        if first.vote != vote.vote:
            raise _contradiction(path, vote, index, first_index)
        if first_index != index:
            odd_rows[REPEATED].append(index)
        elif vote.source == LIVE and key.judge == key.player:
            odd_rows[ON_ONESELF].append(index)
        first_model = models.setdefault((key.match, key.player), key.model)
        if first_model != key.model:
            odd_rows[MISLABELLED].append(index)
    notes = [f"{path.name}: {_listed(indices)} {what}." for what, indices in odd_rows.items() if indices]
    return VoteCount([vote for _, vote in counted.values()], notes)


def _contradiction(path: Path, vote: Vote, index: int, first_index: int) -> UserError:
    return UserError(
        f"{path}:{index + 1}: {vote.judge} votes otherwise on {vote.player} in match {vote.match} in row "
        f"{first_index + 1}. Delete one of the two rows or, if they are from two studies, give each its own file"
    )


def _matches_apart(rows: Iterable[tuple[int, Vote]]) -> Iterator[tuple[int, Vote]]:
    """Where two studies' rows are in one file, ids or else replays tell their matches of one number apart."""
    names: dict[object, str] = {}
    matches_of_number: Counter[MatchKey] = Counter()
    for index, vote in rows:
        if vote.source == LIVE and (vote.match_id or vote.replay.endswith(records.SUFFIX)):
            match = vote.match_id or (vote.match_key, vote.replay)
            if match not in names:
                matches_of_number[vote.match_key] += 1
                copy = matches_of_number[vote.match_key]
                names[match] = vote.match if copy == 1 else f"{vote.match} ({copy})"
            vote = vote._replace(match=names[match])
        yield index, vote


def _listed(indices: Sequence[int]) -> str:
    shown = ", ".join(str(index + 1) for index in indices[:MOST_ROWS_LISTED])
    if len(indices) == 1:
        return f"row {shown} is"
    if len(indices) <= MOST_ROWS_LISTED:
        return f"rows {shown} are"
    return f"rows {shown} and {len(indices) - MOST_ROWS_LISTED} more are"
