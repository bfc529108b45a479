"""Which matches of one votes file are those of another.

A match's id settles it. Files with no ids have only their votes to go by, and two studies by the same judges share
many a row by chance. So matches of one number or replay are the same only where the files agree far beyond chance.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import chain, takewhile
from statistics import fmean
from typing import NamedTuple

from game.study.vote import LIVE, MatchKey, Vote, grouped

LEAST_SAME_FIGHTERS = 0.9  # of the matches that both files have
MOST_CORRECTED = 0.25  # verdicts in which a copy may differ, as a share of those in which another study would
LEAST_OPENING = 8  # verdicts in which another study would differ; with none differing, two files began as one

Verdicts = dict[tuple[str, str], Vote]  # one judge's in one match, by player and model
Pair = tuple[Vote, Vote]  # one judge's verdict on one fighter, in each file


class MatchVotes:
    """One match's votes in one file."""

    def __init__(self, votes: Sequence[Vote]) -> None:
        self.name = votes[0].match
        self.id = next((vote.match_id for vote in votes if vote.match_id), "")
        self.replay = next((vote.replay for vote in votes if vote.replay), "")
        self.ballots: dict[str, Verdicts] = {}  # by judge
        for vote in votes:
            judge, player, model = who_on_whom(vote)
            ballot = self.ballots.setdefault(judge, {})
            ballot[player, model] = vote


class _Comparison(NamedTuple):
    """A match of the later file, beside the one in the earlier that it might be."""

    key: MatchKey
    earlier_key: MatchKey
    same_fighters: bool
    pairs: list[Pair]

    @property
    def differing(self) -> int:
        return sum(one.vote != other.vote for one, other in self.pairs)


def who_on_whom(vote: Vote) -> tuple[str, str, str]:
    """A vote's place in its match, even after a spreadsheet has made 7 of the name 007."""
    return _as_a_cell(vote.judge), _as_a_cell(vote.player), _as_a_cell(vote.model)


def same_matches(
    later: Mapping[MatchKey, MatchVotes], earlier: Mapping[MatchKey, MatchVotes]
) -> dict[MatchKey, MatchKey]:
    """For each match of the `later` file that the `earlier` has too, its key there."""
    compared = list(_comparisons(later, earlier))
    same = {comparison.key: comparison.earlier_key for comparison in _beyond_chance(compared)}
    by_id = {match.id: key for key, match in earlier.items() if match.id}
    for key, match in later.items():
        if match.id in by_id:
            same[key] = by_id[match.id]
    return same


def _comparisons(later: Mapping[MatchKey, MatchVotes], earlier: Mapping[MatchKey, MatchVotes]) -> Iterator[_Comparison]:
    """Each match beside that of its number or, as files merged by hand are renumbered, that of its replay."""
    by_replay = {match.replay: key for key, match in earlier.items() if match.replay and key.source == LIVE}
    for key, match in later.items():
        earlier_key = key
        if key.source == LIVE and (key not in earlier or _told_apart(match, earlier[key])):
            earlier_key = by_replay.get(match.replay, key)
        other = earlier.get(earlier_key)
        if other is None or _told_apart(match, other):
            continue
        if match.ballots.keys() & other.ballots.keys():
            same_fighters, pairs = _compare(match, other)
            yield _Comparison(key, earlier_key, same_fighters, pairs)


def _told_apart(one: MatchVotes, other: MatchVotes) -> bool:
    return _differ(one.id, other.id) or _differ(one.replay, other.replay)


def _compare(one: MatchVotes, other: MatchVotes) -> tuple[bool, list[Pair]]:
    """Whether the fighters are the same, and if so the verdicts that both have.

    A ballot may be cut short in one of them, as in a copy made during the voting.
    """
    pairs = []
    for judge in one.ballots.keys() & other.ballots.keys():
        short, full = sorted((one.ballots[judge], other.ballots[judge]), key=len)
        for fighter, vote in short.items():
            if fighter not in full or not _seated_alike(vote, full[fighter]):
                return False, []
            pairs.append((vote, full[fighter]))
    return True, pairs


def _beyond_chance(compared: list[_Comparison]) -> list[_Comparison]:
    """The matches that two files share: all that are alike if one is a copy, or else those that both began with."""
    alike = [each for each in compared if each.same_fighters]
    differing = sum(each.differing for each in alike)
    mostly_alike = len(alike) >= LEAST_SAME_FIGHTERS * len(compared)
    if mostly_alike and differing <= MOST_CORRECTED * _differing_by_chance(alike):
        return alike
    opening = list(takewhile(lambda each: each.same_fighters and not each.differing, compared))
    return opening if _differing_by_chance(opening) >= LEAST_OPENING else []


def _differing_by_chance(compared: list[_Comparison]) -> float:
    """How many verdicts would, in two studies. The plainer it is who the bots are, the fewer."""
    pairs = [pair for each in compared for pair in each.pairs]
    votes = chain.from_iterable(pairs)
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
