"""The predictor paper's game: fire down one of two lanes, past a block that the bot has already placed."""

import random
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from systems.ai.prediction.models import MODELS
from systems.ai.prediction.predictor import Move
from systems.ai.prediction.surprise import surprise

LANES = ("left", "right")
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
        self.predictor.learn(Move(lane, shot.block, "l" if shot.blocked else "w"))
        self.block = self.predictor.guess()
        return shot

    def accuracy(self, window: int) -> list[float]:
        """After each shot, the share of the last `window` that the bot had blocked."""
        blocks = [shot.blocked for shot in self.shots]
        return [sum(blocks[max(0, end - window) : end]) / min(end, window) for end in range(1, len(blocks) + 1)]


def tells(shots: Sequence[LaneShot]) -> list[Tell]:
    """The plainest patterns first. Each must stand out on the shots that those before it do not explain."""
    found: list[Tell] = []
    candidates = list(_patterns(shots))
    explained: frozenset[int] = frozenset()
    while len(found) < MOST_TELLS:
        rest = [
            Tell(text, chances - explained, followed - explained).surprise for text, chances, followed in candidates
        ]
        if max(rest) < LEAST_SURPRISE:
            break
        found.append(candidates[rest.index(max(rest))])
        explained |= found[-1].chances
    return found


def _patterns(shots: Sequence[LaneShot]) -> Iterator[Tell]:
    lanes = [shot.lane for shot in shots]
    later = range(1, len(shots))
    stays = frozenset(number for number in later if lanes[number] == lanes[number - 1])
    lefts = frozenset(number for number, lane in enumerate(lanes) if lane == 0)

    def both_ways(opening: str, numbers: Sequence[int], first: frozenset[int], deeds: Sequence[str]) -> list[Tell]:
        chances = frozenset(numbers)
        return [Tell(opening + deeds[0], chances, chances & first), Tell(opening + deeds[1], chances, chances - first)]

    fired = [f"fired {lane}" for lane in LANES]
    changed = ["kept the lane", "switched lanes"]
    yield from both_ways("You ", range(len(shots)), lefts, fired)
    yield from both_ways("You ", later, stays, changed)
    for opening, blocked in (("After a block, you ", True), ("After a hit, you ", False)):
        yield from both_ways(opening, [n for n in later if shots[n - 1].blocked == blocked], stays, changed)
    for opening, stayed in (("After two alike, you ", True), ("After a switch, you ", False)):
        yield from both_ways(opening, [n for n in later[1:] if (n - 1 in stays) == stayed], stays, changed)
    yield from both_ways("After three alike, you ", [n for n in later if {n - 1, n - 2} <= stays], stays, changed)
    for length in range(1, LONGEST_PATTERN + 1):
        for pattern in product((0, 1), repeat=length):
            numbers = [n for n in range(length, len(shots)) if tuple(lanes[n - length : n]) == pattern]
            yield from both_ways(f"After {', '.join(LANES[lane] for lane in pattern)}, you ", numbers, lefts, fired)
