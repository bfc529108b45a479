"""How an opponent strayed from its course after moments like this one: the nearest of many remembered paths."""

from collections import deque
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from components.units import Point

SITUATIONS_KEPT = 600  # about a minute of watching
STRIDE = 4  # ticks between the points at which a path is kept
PATH_POINTS = 12
SPAN = STRIDE * (PATH_POINTS - 1)  # ticks
NEIGHBOURS = 24  # the situations most like the present one, whose paths have a vote
SAME_PLACE = 1.0  # tiles within which two paths agree
RECORD_RATE = 0.03
LEAST_RECORD = 0.08
UNDECIDED = -1


class Traits(NamedTuple):
    """What makes two situations alike. Each is scaled so that a difference of 1 matters."""

    speed: float
    climb: float
    on_ground: float
    hooked: float
    has_air_jump: float
    to_floor: float
    to_wall: float
    leaving: float  # heading away from the bot, or toward it
    since_turn: float
    since_jump: float
    since_volley: float  # of the bot's
    since_shot: float


class Situation(NamedTuple):
    tick: int
    heading: int  # paths are kept as if this were to the right, so what it does one way also teaches the other
    course: np.ndarray  # [tick, xy]: where it would go if it pressed nothing new
    traits: Traits


class ExpectedChoice(NamedTuple):
    choice: int
    chance: float


class Deviation(NamedTuple):
    offset: Point  # from the course
    drift: Point  # of that offset, in tiles a tick


class _Guess(NamedTuple):
    ahead: int  # ticks
    stray: complex


def _agreement(gap: Any) -> Any:
    """1 for no gap, falling toward 0."""
    return np.exp(-((abs(gap) / SAME_PLACE) ** 2))


class Footwork:
    """Each situation also keeps the choice that came next in each of `habits`, so forecasts can pick among paths.

    Places are kept as complex numbers, x + iy. A stray is a place less the one on the course.
    """

    def __init__(self, habits: Sequence[str], half_life: float) -> None:
        self.latest: Situation | None = None
        self._half_life = half_life  # in situations
        self._count = 0
        # These have a row for each situation, and the oldest is written over.
        self._traits = np.zeros((SITUATIONS_KEPT, len(Traits._fields)), np.float32)
        self._strays = np.zeros((SITUATIONS_KEPT, PATH_POINTS), complex)
        self._numbers = np.full(SITUATIONS_KEPT, -np.inf, np.float32)  # endlessly old until its path is known
        self._next_choice = {habit: np.full(SITUATIONS_KEPT, UNDECIDED, np.int8) for habit in habits}

        self._unfinished: deque[tuple[Situation, int]] = deque()  # with their numbers
        self._track: dict[int, complex] = {}  # where it was seen in each tick
        self._neighbours: tuple[np.ndarray, np.ndarray] | None = None  # of the latest, once asked for
        self._votes: dict[tuple[float, float], tuple[complex, complex] | None] = {}  # theirs, by `ahead` and `doubt`
        self._guesses: dict[int, _Guess] = {}  # the last made at each tick
        self._record = 0.0  # by how much its guesses have lately beaten the course, from -1 to 1

    def follow(self, tick: int, x: float, y: float) -> None:
        self._track[tick] = complex(x, y)

    def add(self, situation: Situation) -> None:
        row = self._count % SITUATIONS_KEPT
        self._traits[row] = situation.traits
        self._numbers[row] = -np.inf
        for choices in self._next_choice.values():
            choices[row] = UNDECIDED
        self._unfinished.append((situation, self._count))
        self._count += 1
        self.latest = situation
        self._neighbours = None
        self._votes = {}

    def chose(self, habit: str, choice: int) -> None:
        if habit in self._next_choice:
            choices = self._next_choice[habit]
            choices[choices == UNDECIDED] = choice

    def file_finished_paths(self, tick: int) -> None:
        while self._unfinished:
            situation, number = self._unfinished[0]
            if situation.tick + SPAN > tick:
                break
            self._unfinished.popleft()
            self._file_path(situation, number)
            self._score_guess(situation)
        if len(self._track) > 4 * SPAN:
            self._track = {then: place for then, place in self._track.items() if then >= tick - SPAN}

    def expected_deviation(
        self, ahead: float, doubt: float, expected: Mapping[str, ExpectedChoice]
    ) -> Deviation | None:
        """How far off course most like paths agree it will be, `ahead` ticks after the latest situation.

        Guesses are scored all the time, and given out only while they beat the course, which starts with `doubt` votes.
        """
        situation = self.latest
        if situation is None or not 0 < ahead < SPAN - STRIDE:
            return None
        if self._neighbours is None:
            self._neighbours = self._most_alike(situation, expected)
        if (ahead, doubt) not in self._votes:
            self._votes[ahead, doubt] = _vote(*self._neighbours, ahead, doubt)
        agreed = self._votes[ahead, doubt]
        if agreed is None:
            return None
        stray, drift = agreed
        if situation.heading < 0:
            stray = -stray.conjugate()
            drift = -drift.conjugate()
        self._guesses[situation.tick] = _Guess(round(ahead), stray)
        if self._record <= LEAST_RECORD:
            return None
        return Deviation((stray.real, stray.imag), (drift.real, drift.imag))

    def _file_path(self, situation: Situation, number: int) -> None:
        """Where the opponent was out of view or dead, it has gaps."""
        ticks = range(situation.tick, situation.tick + SPAN + 1, STRIDE)
        path = np.array([self._track.get(tick, np.nan) for tick in ticks])
        course = situation.course[: SPAN + 1 : STRIDE] @ (1, 1j)
        strays = path - course
        row = number % SITUATIONS_KEPT
        self._strays[row] = strays if situation.heading > 0 else -strays.conj()
        self._numbers[row] = number

    def _score_guess(self, situation: Situation) -> None:
        guess = self._guesses.pop(situation.tick, None)
        if guess is None:
            return
        truth = self._track.get(situation.tick + guess.ahead)
        on_course = complex(*situation.course[guess.ahead])
        if truth is not None and abs(guess.stray) > SAME_PLACE:
            gain = _agreement(on_course + guess.stray - truth) - _agreement(on_course - truth)
            self._record += RECORD_RATE * (gain - self._record)

    def _most_alike(
        self, situation: Situation, expected: Mapping[str, ExpectedChoice]
    ) -> tuple[np.ndarray, np.ndarray]:
        """Their paths, and a weight for each: less for being unlike, old, or against a forecast."""
        gaps = self._traits - np.array(situation.traits, np.float32)
        ages = self._count - self._numbers
        unlike = np.einsum("ij,ij->i", gaps, gaps) / 2 + ages * (np.log(2) / self._half_life)
        for habit, (choice, chance) in expected.items():
            choices = self._next_choice[habit]
            chose_otherwise = (choices != choice) & (choices != UNDECIDED)
            unlike -= np.log(1 - chance) * chose_otherwise
        rows = np.argpartition(unlike, NEIGHBOURS)[:NEIGHBOURS]
        return self._strays[rows], np.exp(-unlike[rows])


def _vote(paths: np.ndarray, weights: np.ndarray, ahead: float, doubt: float) -> tuple[complex, complex] | None:
    """The stray that most paths agree on at that tick, and its drift. None if the course itself wins."""
    point = int(ahead // STRIDE)
    share = ahead % STRIDE / STRIDE
    # Each path's stray at that tick, and a stride later.
    pairs = paths[:, point : point + 2] * (1 - share) + paths[:, point + 1 : point + 3] * share
    known = ~np.isnan(pairs.sum(axis=1))
    strays, later = pairs[known].T
    weights = weights[known]
    candidates = np.append(strays, 0)  # the last is the course
    votes = _agreement(candidates[:, None] - strays) * weights
    support = votes.sum(axis=1)
    support[:-1] -= weights  # one path proves nothing by agreeing with itself
    support[-1] += doubt
    best = int(support.argmax())
    if support[best] <= support[-1]:
        return None
    shares = votes[best] / votes[best].sum()
    stray = complex(shares @ strays)
    drift = complex(shares @ (later - strays)) / STRIDE
    return stray, drift
