"""Ratings from the results between each pair, with 95% intervals."""

import math

import numpy as np
from numpy.typing import NDArray

from game.common.intervals import Estimate

Table = NDArray[np.float64]

MEAN_RATING = 1500
ELO_SCALE = 400 / math.log(10)
PRIOR = 0.5  # a win and a loss of this weight for each pair, so that a clean sweep has a finite rating
DRAWS = 2000
NEWTON_STEPS = 25


def ratings(points: Table) -> list[Estimate]:
    """Bradley-Terry strengths on the Elo scale. `points[a, b]` is a's wins over b, with a draw as half.

    The intervals come from fitting again to many draws from each pair's Beta posterior.
    """
    wins = points + PRIOR * (1 - np.eye(len(points)))
    gammas = np.random.default_rng(0).gamma(wins + np.eye(len(wins)), size=(DRAWS, *wins.shape))
    drawn = gammas / (gammas + gammas.swapaxes(1, 2)) * (wins + wins.T)
    fitted = MEAN_RATING + ELO_SCALE * _strengths(np.concatenate([wins[None], drawn]))
    low, high = np.percentile(fitted[1:], [2.5, 97.5], axis=0)
    return [Estimate(*map(float, row)) for row in zip(fitted[0], low, high, strict=True)]


def _strengths(wins: Table) -> Table:
    """Maximum likelihood for a stack of tables at once. Each set of strengths sums to zero."""
    games = wins + wins.swapaxes(1, 2)
    strengths = np.zeros(wins.shape[:2])
    for _ in range(NEWTON_STEPS):
        expected = 1 / (1 + np.exp(strengths[:, None, :] - strengths[:, :, None]))
        weights = games * expected * (1 - expected)
        # Adding a constant to every entry pins the mean, which the results leave free.
        curvature = weights.sum(2)[:, :, None] * np.eye(wins.shape[1]) - weights + 1
        strengths += np.linalg.solve(curvature, (wins - games * expected).sum(2)[:, :, None])[:, :, 0].clip(-1, 1)
    return strengths - strengths.mean(1, keepdims=True)
