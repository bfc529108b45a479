"""Which matches of one votes file are those of another.

A match's id settles it. Files with no ids have only their votes to go by, and two studies by the same judges share
many a row by chance. So matches of one number are the same only where the files agree far beyond chance.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import takewhile
from typing import NamedTuple

from game.study.vote import LIVE, Vote

LEAST_AGREEMENT = 0.9  # of the ballots that both files have; a copy may have had a slip corrected
LEAST_OPENING = 30  # votes, all alike, that show two files to have begun as one

MatchKey = tuple[str, ...]  # the source and the match, as in `Vote.key`


class Match:
    """One match's votes in one file."""

    def __init__(self, votes: Sequence[Vote]) -> None:
        self.name = votes[0].match
        self.id = next((vote.match_id for vote in votes if vote.match_id), "")
        self.replay = next((vote.replay for vote in votes if vote.replay), "")
        self.ballots: dict[str, dict[tuple[str, ...], Vote]] = {}  # by judge, then by fighter
        for vote in votes:
            judge, *fighter = who_on_whom(vote)
            self.ballots.setdefault(judge, {})[tuple(fighter)] = vote


class _Comparison(NamedTuple):
    key: MatchKey
    ballots: int  # that both files have
    agreeing: int  # of those
    votes: int  # that both have
    same_cast: bool


def who_on_whom(vote: Vote) -> tuple[str, ...]:
    """A vote's place in its match, even after a spreadsheet has made 7 of the name 007."""
    return tuple(map(_as_a_cell, (vote.judge, vote.player, vote.model)))


def same_matches(later: Mapping[MatchKey, Match], earlier: Mapping[MatchKey, Match]) -> dict[MatchKey, MatchKey]:
    """For each match of the `later` file that the `earlier` has too, its key there."""
    by_id = {match.id: key for key, match in earlier.items() if match.id}
    same = {key: by_id[match.id] for key, match in later.items() if match.id in by_id}
    same |= _renumbered(later, earlier)
    doubtful = [key for key in later if key in earlier and not _told_apart(later[key], earlier[key])]
    compared = [each for key in doubtful if (each := _compare(key, later[key], earlier[key])).ballots]
    return {each.key: each.key for each in _beyond_chance(compared)} | same


def _told_apart(one: Match, other: Match) -> bool:
    return _differ(one.id, other.id) or _differ(one.replay, other.replay)


def _renumbered(later: Mapping[MatchKey, Match], earlier: Mapping[MatchKey, Match]) -> dict[MatchKey, MatchKey]:
    """Where the files were merged by hand, a live match is still known by its replay and its votes."""
    by_replay = {match.replay: key for key, match in earlier.items() if match.replay and key[0] == LIVE}
    found = {}
    for key, match in later.items():
        theirs = by_replay.get(match.replay)
        if theirs and theirs != key and theirs[0] == key[0] and not _told_apart(match, earlier[theirs]):
            comparison = _compare(key, match, earlier[theirs])
            if comparison.agreeing == comparison.ballots > 0:
                found[key] = theirs
    return found


def _beyond_chance(compared: list[_Comparison]) -> list[_Comparison]:
    if sum(each.agreeing for each in compared) >= LEAST_AGREEMENT * sum(each.ballots for each in compared):
        return [each for each in compared if each.same_cast]
    opening = list(takewhile(lambda each: each.agreeing == each.ballots, compared))
    return opening if sum(each.votes for each in opening) >= LEAST_OPENING else []


def _compare(key: MatchKey, one: Match, other: Match) -> _Comparison:
    """A ballot may be cut short in one of them, as in a copy made during the voting."""
    judges = one.ballots.keys() & other.ballots.keys()
    agreeing = 0
    votes = 0
    same_cast = True
    for judge in judges:
        short, full = sorted((one.ballots[judge], other.ballots[judge]), key=len)
        if all(fighter in full and _seated_alike(vote, full[fighter]) for fighter, vote in short.items()):
            agreeing += all(vote.vote == full[fighter].vote for fighter, vote in short.items())
            votes += len(short)
        else:
            same_cast = False
    return _Comparison(key, len(judges), agreeing, votes, same_cast)


def _seated_alike(one: Vote, other: Vote) -> bool:
    return not _differ(one.shown_as, other.shown_as) and not _differ(one.people, other.people)


def _differ(one: str, other: str) -> bool:
    """An empty cell says nothing: its column may have been deleted."""
    return bool(one and other) and one.casefold() != other.casefold()


def _as_a_cell(name: str) -> str:
    with suppress(ValueError):
        return str(float(name))
    return name.casefold()
