"""Which matches of one votes file are those of another.

A match's id settles it. Files with no ids have only their votes to go by, and two studies by the same judges share
many a row by chance. So matches of one number or replay are the same only where the files agree far beyond chance.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import takewhile
from statistics import fmean
from typing import NamedTuple

from game.study.shares import grouped
from game.study.vote import LIVE, Vote

LEAST_SAME_CAST = 0.9  # of the matches that both files have
MOST_CORRECTED = 0.25  # verdicts in which a copy may differ, as a share of those in which another study would
LEAST_OPENING = 8  # verdicts in which another study would differ; with none differing, two files began as one

MatchKey = tuple[str, ...]  # the source and the match, as in `Vote.key`
Ballot = dict[tuple[str, ...], Vote]  # by fighter
Pair = tuple[Vote, Vote]  # one judge's verdict on one fighter, in each file


class MatchVotes:
    """One match's votes in one file."""

    def __init__(self, votes: Sequence[Vote]) -> None:
        self.name = votes[0].match
        self.id = next((vote.match_id for vote in votes if vote.match_id), "")
        self.replay = next((vote.replay for vote in votes if vote.replay), "")
        self.ballots: dict[str, Ballot] = {}  # by judge
        for vote in votes:
            judge, *fighter = who_on_whom(vote)
            self.ballots.setdefault(judge, {})[tuple(fighter)] = vote


class _Comparison(NamedTuple):
    key: MatchKey
    their_key: MatchKey
    same_cast: bool
    pairs: list[Pair]

    @property
    def differing(self) -> int:
        return sum(one.vote != other.vote for one, other in self.pairs)


def who_on_whom(vote: Vote) -> tuple[str, ...]:
    """A vote's place in its match, even after a spreadsheet has made 7 of the name 007."""
    return tuple(map(_as_a_cell, (vote.judge, vote.player, vote.model)))


def same_matches(
    later: Mapping[MatchKey, MatchVotes], earlier: Mapping[MatchKey, MatchVotes]
) -> dict[MatchKey, MatchKey]:
    """For each match of the `later` file that the `earlier` has too, its key there."""
    by_id = {match.id: key for key, match in earlier.items() if match.id}
    same = {key: by_id[match.id] for key, match in later.items() if match.id in by_id}
    compared = list(_comparisons(later, earlier))
    return {each.key: each.their_key for each in _beyond_chance(compared)} | same


def _comparisons(later: Mapping[MatchKey, MatchVotes], earlier: Mapping[MatchKey, MatchVotes]) -> Iterator[_Comparison]:
    """Each match beside that of its number or, as files merged by hand are renumbered, that of its replay."""
    by_replay = {match.replay: key for key, match in earlier.items() if match.replay and key[0] == LIVE}
    for key, match in later.items():
        their_key = key
        if key[0] == LIVE and (key not in earlier or _told_apart(match, earlier[key])):
            their_key = by_replay.get(match.replay, key)
        theirs = earlier.get(their_key)
        if theirs and not _told_apart(match, theirs) and match.ballots.keys() & theirs.ballots.keys():
            yield _Comparison(key, their_key, *_compare(match, theirs))


def _told_apart(one: MatchVotes, other: MatchVotes) -> bool:
    return _differ(one.id, other.id) or _differ(one.replay, other.replay)


def _compare(one: MatchVotes, other: MatchVotes) -> tuple[bool, list[Pair]]:
    """Whether the cast is the same. A ballot may be cut short in one of them, as in a copy made during the voting."""
    pairs = []
    for judge in one.ballots.keys() & other.ballots.keys():
        short, full = sorted((one.ballots[judge], other.ballots[judge]), key=len)
        for fighter, vote in short.items():
            if fighter not in full or not _seated_alike(vote, full[fighter]):
                return False, []
            pairs.append((vote, full[fighter]))
    return True, pairs


def _beyond_chance(compared: list[_Comparison]) -> list[_Comparison]:
    alike = [each for each in compared if each.same_cast]
    differing = sum(each.differing for each in alike)
    if len(alike) >= LEAST_SAME_CAST * len(compared) and differing <= MOST_CORRECTED * _differing_by_chance(alike):
        return alike
    opening = list(takewhile(lambda each: each.same_cast and not each.differing, compared))
    return opening if _differing_by_chance(opening) >= LEAST_OPENING else []


def _differing_by_chance(compared: list[_Comparison]) -> float:
    """How many verdicts would, in two studies. The plainer it is who the bots are, the fewer."""
    votes = (vote for each in compared for pair in each.pairs for vote in pair)
    expected = 0.0
    for cast in grouped(votes, lambda vote: vote.model.casefold()).values():
        human = fmean(vote.says_human for vote in cast)
        expected += len(cast) * human * (1 - human)
    return expected


def _seated_alike(one: Vote, other: Vote) -> bool:
    return not _differ(one.shown_as, other.shown_as) and not _differ(one.people, other.people)


def _differ(one: str, other: str) -> bool:
    """An empty cell says nothing: its column may have been deleted."""
    return bool(one and other) and one.casefold() != other.casefold()


def _as_a_cell(name: str) -> str:
    with suppress(ValueError):
        return str(float(name))
    return name.casefold()
