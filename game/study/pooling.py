"""The votes of several files as one list, with every match apart and none counted twice."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.common.text import plural
from game.study.copies import MatchKey, MatchVotes, same_matches, who_on_whom
from game.study.shares import grouped
from game.study.vote import Vote

Files = Mapping[str, Sequence[Vote]]


class _Home(NamedTuple):
    """Where a match was first met."""

    file: str
    key: MatchKey
    name: str


def pooled(files: Files, titles: Mapping[str, str]) -> tuple[list[Vote], list[str]]:
    """The votes, and a note for each file that repeats another. `titles` tell files' matches of one number apart."""
    homes = _homes(files)
    uses = Counter(home.key for home in set(homes.values()))
    clashing = {home.file for home in homes.values() if uses[home.key] > 1}
    firsts: dict[tuple[_Home, tuple[str, ...]], tuple[str, Vote]] = {}
    kept = []
    repeated: Counter[tuple[str, str]] = Counter()
    changed: Counter[tuple[str, str]] = Counter()
    for file, votes in files.items():
        for vote in votes:
            home = homes[file, vote.key[:2]]
            first_file, first = firsts.setdefault((home, who_on_whom(vote)), (file, vote))
            if first_file == file:
                title = f"{titles[home.file]}: " if home.file in clashing else ""
                kept.append(vote._replace(match=title + home.name))
            else:
                repeated[file, first_file] += 1
                changed[file, first_file] += vote.vote != first.vote
    return kept, [_note(*pair, count, changed[pair]) for pair, count in repeated.items()]


def _homes(files: Files) -> dict[tuple[str, MatchKey], _Home]:
    read: dict[str, dict[MatchKey, MatchVotes]] = {}
    homes: dict[tuple[str, MatchKey], _Home] = {}
    for file, votes in files.items():
        matches = {key: MatchVotes(cast) for key, cast in grouped(votes, lambda vote: vote.key[:2]).items()}
        for other, theirs in read.items():
            for key, their_key in same_matches(matches, theirs).items():
                homes.setdefault((file, key), homes[other, their_key])
        for key, match in matches.items():
            homes.setdefault((file, key), _Home(file, key, match.name))
        read[file] = matches
    return homes


def _note(file: str, original: str, count: int, changed: int) -> str:
    note = f"{file} repeats {plural(count, 'vote')} of {original}; each duplicate is counted once."
    return note + f" The verdict differs in {changed}, and is taken from {original}." * bool(changed)
