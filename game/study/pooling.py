"""The votes of several files as one list, with every match apart and none counted twice."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from game.common.text import plural
from game.study.copies import MatchVotes, same_matches, who_on_whom
from game.study.counting import VoteCount
from game.study.vote import MatchKey, Vote, grouped

Files = Mapping[str, Sequence[Vote]]  # by name


class _Original(NamedTuple):
    """A match in the file where it was first met."""

    file: str
    key: MatchKey
    name: str


def pooled(files: Files, titles: Mapping[str, str]) -> VoteCount:
    """With a note for each file that repeats another. `titles` tell files' matches of one number apart."""
    originals = _originals(files)
    names = _names(originals.values(), titles)
    firsts: dict[object, tuple[str, Vote]] = {}  # each vote as it was first met, with its file
    kept = []
    repeated: Counter[tuple[str, str]] = Counter()  # by the file that repeats, and the one that it repeats
    changed: Counter[tuple[str, str]] = Counter()
    for file, votes in files.items():
        for vote in votes:
            original = originals[file, vote.match_key]
            first_file, first = firsts.setdefault((original, who_on_whom(vote)), (file, vote))
            if first_file == file:
                kept.append(vote._replace(match=names[original]))
                continue
            repeated[file, first_file] += 1
            if vote.vote != first.vote:
                changed[file, first_file] += 1
    notes = [
        _note(file, first_file, count, changed[file, first_file]) for (file, first_file), count in repeated.items()
    ]
    return VoteCount(kept, notes)


def _originals(files: Files) -> dict[tuple[str, MatchKey], _Original]:
    """For each match of each file."""
    earlier_files: dict[str, dict[MatchKey, MatchVotes]] = {}
    originals: dict[tuple[str, MatchKey], _Original] = {}
    for file, votes in files.items():
        by_match = grouped(votes, lambda vote: vote.match_key)
        matches = {key: MatchVotes(cast) for key, cast in by_match.items()}
        for earlier_file, earlier_matches in earlier_files.items():
            for key, earlier_key in same_matches(matches, earlier_matches).items():
                originals.setdefault((file, key), originals[earlier_file, earlier_key])
        for key, match in matches.items():
            originals.setdefault((file, key), _Original(file, key, match.name))
        earlier_files[file] = matches
    return originals


def _names(originals: Iterable[_Original], titles: Mapping[str, str]) -> dict[_Original, str]:
    """If any match of a file shares its number with another's, all of that file's matches get its title."""
    matches = set(originals)
    uses = Counter(match.key for match in matches)
    clashing = {match.file for match in matches if uses[match.key] > 1}
    return {match: f"{titles[match.file]}: {match.name}" if match.file in clashing else match.name for match in matches}


def _note(file: str, first_file: str, count: int, changed: int) -> str:
    note = f"{file} repeats {plural(count, 'vote')} of {first_file}; each duplicate is counted once."
    if changed:
        note += f" The verdict differs in {changed}, and is taken from {first_file}."
    return note
