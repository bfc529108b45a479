"""How an opponent strayed from its course after moments like this one: the nearest of many remembered paths."""

from collections import deque
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from components.units import Point

MOMENTS = 600  # about a minute of watching
STRIDE, KNOTS = 4, 12  # a path is known every so many ticks, at so many points
SPAN = STRIDE * (KNOTS - 1)
NEIGHBOURS = 24
SAME_PLACE = 1.0  # tiles within which two paths agree
RECORD_RATE = 0.03
LEAST_RECORD = 0.08
UNDECIDED = -1


class Situation(NamedTuple):
    tick: int
    heading: int  # paths are kept as if this were to the right, so what it does one way also teaches the other
    course: np.ndarray  # [tick, xy]: where it would go if it pressed nothing new
    traits: Sequence[float]  # scaled so that a difference of 1 matters


def _agreement(gap: Any) -> Any:
    return np.exp(-((abs(gap) / SAME_PLACE) ** 2))


class Footwork:
    """Each moment also keeps the choice that came next in each of `habits`, so forecasts can pick among paths."""

    def __init__(self, traits: int, habits: Sequence[str], half_life: float) -> None:
        self.latest: Situation | None = None
        self._traits = np.zeros((MOMENTS, traits), np.float32)
        self._strays = np.zeros((MOMENTS, KNOTS), complex)  # x + iy, from the course
        self._born = np.full(MOMENTS, -np.inf, np.float32)  # counted in moments, once the path is known
        self._next_choice = {habit: np.full(MOMENTS, UNDECIDED, np.int8) for habit in habits}
        self._half_life = half_life
        self._count = 0
        self._guesses: dict[int, tuple[int, complex]] = {}  # the last made at each tick: for how far ahead, and what
        self._record = 0.0  # by how much its guesses have lately beaten the course, from -1 to 1
        self._ripening: deque[tuple[Situation, int]] = deque()
        self._track: dict[int, complex] = {}
        self._likes: tuple[np.ndarray, np.ndarray] | None = None

    def follow(self, tick: int, x: float, y: float) -> None:
        self._track[tick] = complex(x, y)

    def add(self, moment: Situation) -> None:
        row = self._count % MOMENTS
        self._traits[row] = moment.traits
        self._born[row] = -np.inf
        for choices in self._next_choice.values():
            choices[row] = UNDECIDED
        self._ripening.append((moment, self._count))
        self._count += 1
        self.latest = moment
        self._likes = None

    def chose(self, habit: str, choice: int) -> None:
        if (choices := self._next_choice.get(habit)) is not None:
            choices[choices == UNDECIDED] = choice

    def ripen(self, tick: int) -> None:
        """Files the paths that are over by `tick`. Where the opponent was out of view or dead, they have gaps."""
        while self._ripening and self._ripening[0][0].tick + SPAN <= tick:
            (start, heading, course, _), number = self._ripening.popleft()
            path = np.array([self._track.get(then, np.nan) for then in range(start, start + SPAN + 1, STRIDE)])
            stray = path - course[: SPAN + 1 : STRIDE] @ (1, 1j)
            self._strays[number % MOMENTS] = stray if heading > 0 else -stray.conj()
            if guess := self._guesses.pop(start, None):
                self._score(guess[1], self._track.get(start + guess[0]), complex(*course[guess[0]]))
            self._born[number % MOMENTS] = number
        if len(self._track) > 4 * SPAN:
            self._track = {then: place for then, place in self._track.items() if then >= tick - SPAN}

    def recall(
        self, ahead: float, doubt: float, expected: Mapping[str, tuple[int, float]]
    ) -> tuple[Point, Point] | None:
        """How far off course most like paths agree it will be, `ahead` ticks on, and how fast that is changing.

        Guesses are scored all the time, and given out only while they beat the course, which starts with `doubt` votes.
        `expected` gives forecast choices, with their chances.
        """
        moment = self.latest
        if moment is None or not 0 < ahead < SPAN - STRIDE:
            return None
        strays, weights = self._likes = self._likes or self._most_alike(moment, expected)
        knot = int(ahead // STRIDE)
        share = ahead % STRIDE / STRIDE
        ends = strays[:, knot : knot + 2] * (1 - share) + strays[:, knot + 1 : knot + 3] * share
        known = ~np.isnan(ends.sum(axis=1))
        places, later = ends[known].T
        weights = weights[known]
        votes = _agreement(np.append(places, 0)[:, None] - places) * weights
        support = votes.sum(axis=1)
        support[:-1] -= weights  # one path proves nothing by agreeing with itself
        support[-1] += doubt
        best = int(support.argmax())
        if support[best] <= support[-1]:
            return None
        shares = votes[best] / votes[best].sum()
        stray = complex(shares @ places)
        drift = complex(shares @ (later - places)) / STRIDE
        if moment.heading < 0:
            stray = -stray.conjugate()
            drift = -drift.conjugate()
        self._guesses[moment.tick] = round(ahead), stray
        return ((stray.real, stray.imag), (drift.real, drift.imag)) if self._record > LEAST_RECORD else None

    def _score(self, stray: complex, truth: complex | None, course: complex) -> None:
        if truth is not None and abs(stray) > SAME_PLACE:
            gain = _agreement(course + stray - truth) - _agreement(course - truth)
            self._record += RECORD_RATE * (gain - self._record)

    def _most_alike(
        self, moment: Situation, expected: Mapping[str, tuple[int, float]]
    ) -> tuple[np.ndarray, np.ndarray]:
        gaps = self._traits - np.array(moment.traits, np.float32)
        unlike = np.einsum("ij,ij->i", gaps, gaps) / 2 + (self._count - self._born) * (np.log(2) / self._half_life)
        for habit, (choice, chance) in expected.items():
            choices = self._next_choice[habit]
            unlike -= np.log(1 - chance) * ((choices != choice) & (choices != UNDECIDED))
        rows = np.argpartition(unlike, NEIGHBOURS)[:NEIGHBOURS]
        return self._strays[rows], np.exp(-unlike[rows])
