"""A share of votes, with a 95% interval that allows for votes not being independent. See docs/study.md."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from game.common.intervals import Z_95, wilson
from game.study.vote import HUMAN, Vote

Key = TypeVar("Key", bound=Hashable)


class Share(NamedTuple):
    value: float
    low: float
    high: float
    yes: int  # votes for "human", or votes that were right
    votes: int
    effective_votes: float  # independent votes that would say as much


def grouped(votes: Iterable[Vote], key: Callable[[Vote], Key]) -> dict[Key, list[Vote]]:
    groups = defaultdict(list)
    for vote in votes:
        groups[key(vote)].append(vote)
    return dict(groups)


def humanness(votes: Sequence[Vote]) -> Share:
    return _share(votes, lambda vote: vote.says_human)


def accuracy(votes: Sequence[Vote]) -> Share:
    return _share(votes, lambda vote: vote.right)


def _share(votes: Sequence[Vote], counts: Callable[[Vote], bool]) -> Share:
    total = len(votes)
    count = sum(map(counts, votes))
    value = count / total
    judges = grouped(votes, lambda vote: vote.judge)
    # One judge's figures are about that judge, whose votes in one match still hang together.
    casters = judges if len(judges) > 1 else grouped(votes, lambda vote: vote.match)
    ways = [list(way.values()) for way in (casters, grouped(votes, _performer)) if len(way) > 1]
    effect = 1 + sum(_widening(groups, counts, value) for groups in ways) if 0 < count < total else 1
    # At the very worst, each group's votes are worth one.
    effective = max(total / effect, min(map(len, ways), default=1))
    return Share(*wilson(value, effective), count, total, effective)


def _performer(vote: Vote) -> tuple[str, ...]:
    """A person is the same from match to match. A bot is dealt afresh for each."""
    return (vote.player,) if vote.model == HUMAN else (vote.match, vote.player, vote.model)


def _widening(groups: Sequence[Sequence[Vote]], counts: Callable[[Vote], bool], value: float) -> float:
    """How much more the groups differ than chance would make them, enlarged when there are few to tell by."""
    total = sum(map(len, groups))
    many = len(groups)
    clustered = sum((sum(map(counts, group)) - value * len(group)) ** 2 for group in groups) * many / (many - 1)
    independent = value * (1 - value) * total * total / (total - 1)
    return max(clustered / independent - 1, 0) * (_student(many - 1) / Z_95) ** 2


def _student(freedom: int) -> float:
    """The 97.5% point of Student's t."""
    exact = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776}
    return exact.get(freedom, Z_95 + 2.372 / freedom + 2.823 / freedom**2 + 2.556 / freedom**3)
