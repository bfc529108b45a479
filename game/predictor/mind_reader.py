"""The predictor paper's game: fire down one of two lanes, past a block that the bot has already placed."""

import random
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from systems.ai.prediction.models import MODELS
from systems.ai.prediction.predictor import Move
from systems.ai.prediction.surprise import surprise

LANES = ("left", "right")
LEFT = LANES.index("left")
LONGEST_PATTERN = 4
# Some forty patterns are tried, so the bar is high: a fair coin shows one in at most one game of ten.
LEAST_SURPRISE = 4.6
MOST_TELLS = 4


class LaneShot(NamedTuple):
    lane: int
    block: int

    @property
    def blocked(self) -> bool:
        return self.lane == self.block


class Tell(NamedTuple):
    """A pattern in the player's shots: the numbers of those that it applied to, and of those that followed it."""

    text: str
    chances: frozenset[int]
    followed: frozenset[int]

    @property
    def surprise(self) -> float:
        return surprise(len(self.followed), len(self.chances), 0.5)

    def without(self, shots: frozenset[int]) -> "Tell":
        return Tell(self.text, self.chances - shots, self.followed - shots)


class _Alternatives(NamedTuple):
    """The two things that a shot can do, in words, and the numbers of the shots that did the first."""

    first: str
    second: str
    did_first: frozenset[int]

    def tells(self, opening: str, numbers: Iterable[int]) -> list[Tell]:
        chances = frozenset(numbers)
        return [
            Tell(opening + self.first, chances, chances & self.did_first),
            Tell(opening + self.second, chances, chances - self.did_first),
        ]


class Duel:
    """`block` is fixed before each shot, from earlier shots alone."""

    def __init__(self, model: str, length: int, seed: int | None = None) -> None:
        self.model = model
        self.length = length
        self.predictor = MODELS[model](len(LANES))
        self.shots: list[LaneShot] = []
        self.block = random.Random(seed).randrange(len(LANES))  # or the first shot would be a free point

    @property
    def over(self) -> bool:
        return len(self.shots) >= self.length

    @property
    def blocked(self) -> int:
        return sum(shot.blocked for shot in self.shots)

    def fire(self, lane: int) -> LaneShot:
        shot = LaneShot(lane, self.block)
        self.shots.append(shot)
        self.predictor.learn(Move(choice=lane, opponent=shot.block, outcome="l" if shot.blocked else "w"))
        self.block = self.predictor.guess()
        return shot

    def accuracy(self, window: int) -> list[float]:
        """After each shot, the share of the last `window` that the bot had blocked."""
        blocks = [shot.blocked for shot in self.shots]
        shares = []
        for end in range(1, len(blocks) + 1):
            recent = blocks[max(0, end - window) : end]
            shares.append(sum(recent) / len(recent))
        return shares


def tells(shots: Sequence[LaneShot]) -> list[Tell]:
    """The plainest patterns first. Each must stand out on the shots that those before it do not explain."""
    found: list[Tell] = []
    candidates = list(_patterns(shots))
    explained: frozenset[int] = frozenset()
    while len(found) < MOST_TELLS:
        best = max(candidates, key=lambda tell: tell.without(explained).surprise)
        if best.without(explained).surprise < LEAST_SURPRISE:
            break
        found.append(best)
        explained |= best.chances
    return found


def _patterns(shots: Sequence[LaneShot]) -> Iterator[Tell]:
    lanes = [shot.lane for shot in shots]
    numbers = range(len(shots))
    later = range(1, len(shots))
    lefts = frozenset(number for number in numbers if lanes[number] == LEFT)
    stays = frozenset(number for number in later if lanes[number] == lanes[number - 1])
    side = _Alternatives("fired left", "fired right", lefts)
    change = _Alternatives("kept the lane", "switched lanes", stays)

    yield from side.tells("You ", numbers)
    yield from change.tells("You ", later)
    yield from change.tells("After a block, you ", [n for n in later if shots[n - 1].blocked])
    yield from change.tells("After a hit, you ", [n for n in later if not shots[n - 1].blocked])
    yield from change.tells("After two alike, you ", [n for n in later if n - 1 in stays])
    yield from change.tells("After a switch, you ", [n for n in later if n - 1 in later and n - 1 not in stays])
    yield from change.tells("After three alike, you ", [n for n in later if n - 1 in stays and n - 2 in stays])
    for length in range(1, LONGEST_PATTERN + 1):
        for pattern in product(range(len(LANES)), repeat=length):
            words = ", ".join(LANES[lane] for lane in pattern)
            yield from side.tells(f"After {words}, you ", _shots_after(pattern, lanes))


def _shots_after(pattern: tuple[int, ...], lanes: Sequence[int]) -> list[int]:
    length = len(pattern)
    return [number for number in range(length, len(lanes)) if tuple(lanes[number - length : number]) == pattern]
