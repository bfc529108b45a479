"""Ratings, and their intervals."""

import numpy as np
import pytest

from game.common.intervals import wilson
from tools.tournament.ratings import ratings


def test_three_wins_in_four_are_worth_191_points():
    better, worse = ratings(np.array([[0, 7500], [2500, 0]]))
    assert better.value - worse.value == pytest.approx(190.8, abs=0.2)
    assert better.value + worse.value == pytest.approx(3000)


def test_a_clean_sweep_has_finite_ratings_in_order():
    found = ratings(np.triu(np.full((5, 5), 100), 1))
    assert found == sorted(found, reverse=True)
    assert all(-2000 < low < value < high < 5000 for value, low, high in found)


def test_intervals_hold_the_true_rating_about_95_times_in_100():
    true = np.array([1350, 1500, 1650])
    chance = np.random.default_rng(1)
    chance_of_winning = 1 / (1 + 10 ** ((true - true[:, None]) / 400))
    held = []
    for _ in range(30):
        wins = np.triu(chance.binomial(30, chance_of_winning), 1)
        losses = np.tril(30 - wins.T, -1)
        found = ratings(wins + losses)
        held += [estimate.low <= rating <= estimate.high for rating, estimate in zip(true, found, strict=True)]
    assert 0.88 <= np.mean(held) < 1


def test_the_interval_of_a_win_rate_is_wilsons():
    assert wilson(0.7, 100) == pytest.approx((0.7, 0.6042, 0.7811), abs=1e-4)
    assert wilson(0, 10) == pytest.approx((0, 0, 0.2775), abs=1e-4)
