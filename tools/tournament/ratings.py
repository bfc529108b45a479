"""Ratings from the results between each pair, with 95% intervals."""

import math

import numpy as np
from numpy.typing import NDArray

from game.common.intervals import Estimate

Floats = NDArray[np.float64]

MEAN_RATING = 1500
ELO_SCALE = 400 / math.log(10)
PRIOR = 0.5  # a win and a loss of this weight for each pair, so that a clean sweep has a finite rating
DRAWS = 2000
NEWTON_STEPS = 25
LONGEST_STEP = 1


def ratings(points: Floats) -> list[Estimate]:
    """Bradley-Terry strengths on the Elo scale. `points[a, b]` is a's wins over b, with a draw as half.

    The intervals come from fitting again to many draws from each pair's Beta posterior.
    """
    wins = points + PRIOR * (1 - np.eye(len(points)))
    tables = np.concatenate([wins[None], _plausible_wins(wins)])
    fitted = MEAN_RATING + ELO_SCALE * _strengths(tables)
    values = fitted[0]
    lows, highs = np.percentile(fitted[1:], [2.5, 97.5], axis=0)
    return [
        Estimate(float(value), float(low), float(high)) for value, low, high in zip(values, lows, highs, strict=True)
    ]


def _plausible_wins(wins: Floats) -> Floats:
    """A stack of tables with the same number of games, in which each pair's share is drawn from its posterior."""
    shapes = wins + np.eye(len(wins))  # a bot has no games against itself, but a gamma's shape must not be 0
    gammas = np.random.default_rng(0).gamma(shapes, size=(DRAWS, *wins.shape))
    shares = gammas / (gammas + gammas.swapaxes(1, 2))
    return shares * (wins + wins.T)


def _strengths(wins: Floats) -> Floats:
    """Maximum likelihood by Newton's method, for a stack of tables at once. Each set of strengths sums to zero."""
    tables, bots, _ = wins.shape
    games = wins + wins.swapaxes(1, 2)
    strengths = np.zeros((tables, bots))
    for _ in range(NEWTON_STEPS):
        expected = 1 / (1 + np.exp(strengths[:, None, :] - strengths[:, :, None]))
        weights = games * expected * (1 - expected)
        slope = (wins - games * expected).sum(axis=2, keepdims=True)
        # Adding a constant to every entry pins the mean, which the results leave free.
        curvature = weights.sum(axis=2, keepdims=True) * np.eye(bots) - weights + 1
        step = np.linalg.solve(curvature, slope).squeeze(axis=2)
        strengths += step.clip(-LONGEST_STEP, LONGEST_STEP)
    return strengths - strengths.mean(axis=1, keepdims=True)
