"""A share of votes, with a 95% interval that allows for votes not being independent. See docs/study.md."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.common.intervals import Z_95, wilson
from game.study.vote import HUMAN, Vote, grouped

Grouping = list[list[Vote]]


class Share(NamedTuple):
    value: float
    low: float
    high: float
    yes: int  # votes for "human", or votes that were right
    votes: int
    effective_votes: float  # independent votes that would say as much


def humanness(votes: Sequence[Vote]) -> Share:
    return _share(votes, lambda vote: vote.says_human)


def accuracy(votes: Sequence[Vote]) -> Share:
    return _share(votes, lambda vote: vote.right)


def _share(votes: Sequence[Vote], is_yes: Callable[[Vote], bool]) -> Share:
    total = len(votes)
    yes = sum(map(is_yes, votes))
    value = yes / total
    groupings = _groupings(votes)
    widening = 0.0
    if 0 < yes < total:
        widening = sum(_widening(groups, is_yes, value) for groups in groupings)
    # At the very worst, each group's votes are worth one.
    fewest_groups = min(map(len, groupings), default=1)
    effective = max(total / (1 + widening), fewest_groups)
    interval = wilson(value, effective)
    return Share(value, interval.low, interval.high, yes, total, effective)


def _groupings(votes: Sequence[Vote]) -> list[Grouping]:
    """The ways in which votes hang together: by who cast them, and by whom they are on. One group alone is no way."""
    by_caster = grouped(votes, lambda vote: vote.judge)
    if len(by_caster) == 1:  # the figures are then about that judge, whose votes in one match still hang together
        by_caster = grouped(votes, lambda vote: vote.match)
    by_performer = grouped(votes, _performer)
    return [list(groups.values()) for groups in (by_caster, by_performer) if len(groups) > 1]


def _performer(vote: Vote) -> tuple[str, ...]:
    """A person is the same from match to match. A bot is dealt afresh for each."""
    return (vote.player,) if vote.model == HUMAN else (vote.match, vote.player, vote.model)


def _widening(groups: Grouping, is_yes: Callable[[Vote], bool], value: float) -> float:
    """How much more the groups differ than chance would make them, enlarged when there are few to tell by."""
    total = sum(map(len, groups))
    freedom = len(groups) - 1
    deviations = [sum(map(is_yes, group)) - value * len(group) for group in groups]
    clustered = sum(deviation**2 for deviation in deviations) * len(groups) / freedom
    independent = value * (1 - value) * total * total / (total - 1)
    excess = max(clustered / independent - 1, 0)
    return excess * (_student(freedom) / Z_95) ** 2


def _student(freedom: int) -> float:
    """The 97.5% point of Student's t: from the table where a series in 1 / freedom would be poor."""
    exact = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776}
    return exact.get(freedom, Z_95 + 2.372 / freedom + 2.823 / freedom**2 + 2.556 / freedom**3)
