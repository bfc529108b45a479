"""Which of a player's choices are habits, and which luck would explain."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from components.habits import HABITS

Counts = Mapping[str, Mapping[str, int]]

# About the most often that random keys make each choice. The choices are far from even: whoever wanders sinks
# to the floor and so fires from below, and flees from no one.
LUCK = {
    "dodge": {"up": 0.4, "down": 0.25, "toward": 0.35, "away": 0.35, "none": 0.65},
    "air_jump": {"early": 0.5, "late": 0.5},
    "attack": {"high": 0.65, "level": 0.8, "low": 0.75},
    "route": {"high": 0.35, "middle": 0.45, "low": 0.6},
    "retreat": {"health": 0.3, "high": 0.3, "low": 0.35, "away": 0.35, "stay": 0.8},
}
FALSE_ALARMS = 1 / 20  # of matches
RARE = FALSE_ALARMS / len(HABITS)  # each habit is another chance of one
LEAST_SHARE = 0.45  # over many matches even a slight leaning is no accident, but it is no use to anyone
MOST_TERMS = 1000  # of a binomial sum; the later ones are too small to matter


class Tendency(NamedTuple):
    """The commonest choice in one habit."""

    habit: str
    choice: str
    count: int  # type: ignore[assignment]
    total: int

    @property
    def stands_out(self) -> bool:
        luck = LUCK[self.habit][self.choice]
        return self.count >= LEAST_SHARE * self.total and by_luck(self.count, self.total, luck) <= RARE

    @property
    def words(self) -> str:
        kind = HABITS[self.habit]
        return f"{kind.situation}, you {kind.choices[self.choice]}"


def tendencies(counts: Counts) -> list[Tendency]:
    """The most predictable first."""
    found = [_commonest_choice(habit, counts.get(habit, {})) for habit in HABITS]
    observed = [tendency for tendency in found if tendency.total]
    return sorted(observed, key=_predictability, reverse=True)


def _commonest_choice(habit: str, counts: Mapping[str, int]) -> Tendency:
    known = {choice: counts.get(choice, 0) for choice in HABITS[habit].choices}
    commonest = max(known, key=lambda choice: known[choice])
    return Tendency(habit, commonest, known[commonest], sum(known.values()))


def _predictability(tendency: Tendency) -> tuple[bool, float]:
    """Two misses are added, so that three of three ranks below thirty of forty."""
    return tendency.stands_out, tendency.count / (tendency.total + 2)


def by_luck(count: int, total: int, chance: float) -> float:
    """The binomial chance of `count` or more in `total`; 1 if that is no more than is to be expected."""
    if count <= total * chance:
        return 1.0

    def exactly(hits: int) -> float:
        log_ways = math.lgamma(total + 1) - math.lgamma(hits + 1) - math.lgamma(total - hits + 1)
        return math.exp(log_ways + hits * math.log(chance) + (total - hits) * math.log(1 - chance))

    most = min(total, count + MOST_TERMS)
    return sum(exactly(hits) for hits in range(count, most + 1))
