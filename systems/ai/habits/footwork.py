"""Where an opponent went from moments like this one: the nearest of many remembered paths."""

from collections import deque
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from components.units import TICK, Point

MOMENTS = 600  # about a minute of watching
STRIDE, KNOTS = 4, 14  # a path is known every so many ticks, at so many points
SPAN = STRIDE * (KNOTS - 1)
NEIGHBOURS = 24
SAME_PLACE = 1.0  # tiles within which two paths agree
# The seconds for which a difference in starting speed has acted by each knot. Steering soon undoes a sideways one.
CARRY_X, CARRY_Y = (np.minimum(np.arange(KNOTS) * STRIDE * TICK, lasts) for lasts in (0.2, 0.6))
UNDECIDED = -1


class Moment(NamedTuple):
    """Paths are kept as if the opponent were heading right, so that what it does one way also teaches the other."""

    tick: int
    x: float
    y: float
    heading: int
    velocity: Point
    traits: Sequence[float]  # scaled so that a difference of 1 matters


class Footwork:
    """Each moment also keeps the choice that came next in each of `habits`, so forecasts can pick among paths."""

    def __init__(self, traits: int, habits: Sequence[str], half_life: float) -> None:
        self._traits = np.zeros((MOMENTS, traits), np.float32)
        self._velocities = np.zeros(MOMENTS, complex)
        self._paths = np.zeros((MOMENTS, KNOTS), complex)  # x + iy, from where each began
        self._born = np.zeros(MOMENTS, np.float32)
        self._next_choice = {habit: np.full(MOMENTS, UNDECIDED, np.int8) for habit in habits}
        self._half_life = half_life
        self._count = 0
        self._ripening: deque[tuple[Moment, int]] = deque()
        self._track: dict[int, Point] = {}
        self._likes: tuple[np.ndarray, np.ndarray] | None = None
        self._ripe = np.zeros(MOMENTS, bool)
        self.latest: Moment | None = None

    def follow(self, tick: int, x: float, y: float) -> None:
        self._track[tick] = x, y

    def add(self, moment: Moment) -> None:
        row = self._count % MOMENTS
        self._traits[row], self._velocities[row] = moment.traits, complex(*moment.velocity)
        self._born[row], self._ripe[row] = self._count, False
        for choices in self._next_choice.values():
            choices[row] = UNDECIDED
        self._count += 1
        self._ripening.append((moment, row))
        self.latest, self._likes = moment, None

    def chose(self, habit: str, choice: int) -> None:
        if (choices := self._next_choice.get(habit)) is not None:
            choices[choices == UNDECIDED] = choice

    def ripen(self, tick: int) -> None:
        """Files the paths that are over by `tick`. Where the opponent was out of view or dead, they have gaps."""
        while self._ripening and self._ripening[0][0].tick + SPAN <= tick:
            moment, row = self._ripening.popleft()
            knots = [self._track.get(moment.tick + knot * STRIDE, (np.nan, np.nan)) for knot in range(KNOTS)]
            self._paths[row] = [complex((x - moment.x) * moment.heading, y - moment.y) for x, y in knots]
            self._ripe[row] = True
        if len(self._track) > 4 * SPAN:
            self._track = {then: place for then, place in self._track.items() if then >= tick - SPAN}

    def recall(
        self, ahead: float, usual: Point, doubt: float, expected: Mapping[str, tuple[int, float]]
    ) -> tuple[Point, Point] | None:
        """The place that most like paths agree on, `ahead` ticks after the latest moment, and its drift in a tick.

        It must beat the `usual` guess, which starts with `doubt` votes. `expected` gives forecast choices and chances.
        """
        moment = self.latest
        if moment is None or self._count < NEIGHBOURS or not 0 < ahead < SPAN - STRIDE:
            return None
        paths, weights = self._likes = self._likes or self._most_alike(moment, expected)
        knot, share = int(ahead // STRIDE), ahead % STRIDE / STRIDE
        ends = paths[:, knot : knot + 2] * (1 - share) + paths[:, knot + 1 : knot + 3] * share
        known = ~np.isnan(ends.sum(axis=1))
        (places, later), weights = ends[known].T, weights[known]
        votes = np.exp(-((np.abs(np.append(places, complex(*usual))[:, None] - places) / SAME_PLACE) ** 2)) * weights
        support = votes.sum(axis=1)
        support[:-1] -= weights  # one path proves nothing by agreeing with itself
        support[-1] += doubt
        best = int(support.argmax())
        if support[best] <= support[-1]:
            return None
        shares = votes[best] / votes[best].sum()
        place, drift = complex(shares @ places), complex(shares @ (later - places)) / STRIDE
        return (place.real, place.imag), (drift.real, drift.imag)

    def _most_alike(self, moment: Moment, expected: Mapping[str, tuple[int, float]]) -> tuple[np.ndarray, np.ndarray]:
        gaps = self._traits - np.array(moment.traits, np.float32)
        unlike = np.einsum("ij,ij->i", gaps, gaps) / 2 + (self._count - self._born) * (np.log(2) / self._half_life)
        for habit, (choice, chance) in expected.items():
            choices = self._next_choice[habit]
            unlike -= np.log(1 - chance) * ((choices != choice) & (choices != UNDECIDED))
        unlike[~self._ripe] = np.inf
        rows = np.argpartition(unlike, NEIGHBOURS)[:NEIGHBOURS]
        paths, faster = self._paths[rows], complex(*moment.velocity) - self._velocities[rows, None]
        x = moment.x + (paths.real + faster.real * CARRY_X) * moment.heading
        return x + 1j * (moment.y + paths.imag + faster.imag * CARRY_Y), np.exp(-unlike[rows])
