"""Intervals."""

import pytest

from game.study.figures import figures
from game.study.shares import humanness
from game.study.vote import Vote
from tests.rigs.simulated_studies import DEPENDENCE, trials


def votes_on_a_bot(says_human, judge=str, match=str, count=40):
    return [Vote(match(n), judge(n), "ace 1", "ace", "human" if says_human(n) else "bot") for n in range(count)]


def interval(share):
    return share.value, share.low, share.high


def test_independent_votes_get_wilsons_interval():
    share = humanness(votes_on_a_bot(lambda n: n < 81, count=263))
    assert interval(share) == pytest.approx((0.308, 0.2553, 0.3662), abs=1e-4)
    assert share.effective_votes == pytest.approx(263)


@pytest.mark.parametrize("shared", ["judge", "match"])
def test_forty_votes_that_only_repeat_four_opinions_are_worth_four(shared):
    share = humanness(votes_on_a_bot(lambda n: n < 20, **{shared: lambda n: str(n // 10)}))
    assert share.effective_votes == 4
    assert interval(share) == pytest.approx((0.5, 0.15, 0.85), abs=1e-3)


def test_unanimous_votes_still_leave_room_for_doubt():
    assert interval(humanness(votes_on_a_bot(lambda _: False, count=1))) == pytest.approx((0, 0, 0.7935), abs=1e-4)
    assert interval(humanness(votes_on_a_bot(lambda _: True, count=10))) == pytest.approx((1, 0.7225, 1), abs=1e-4)


def test_the_intervals_hold_the_truth_where_plain_ones_do_not():
    found = trials(1, DEPENDENCE["strong"], 300)
    assert found["covered"] > 0.91
    assert found["if independent"] < 0.75


def test_a_judges_accuracy_is_given_pooled_and_as_mean_and_deviation_over_matches():
    votes = votes_on_a_bot(lambda n: n == 0, judge=lambda _: "Ada", match=lambda n: str(n > 0), count=4)
    judge = figures([vote._replace(experience="lots") for vote in votes]).judges["Ada"]
    assert judge.experience == "lots"
    assert judge.accuracy.value == 0.75
    assert judge.matches == 2
    assert judge.mean == 0.5
    assert judge.sd == pytest.approx(0.5**0.5)
