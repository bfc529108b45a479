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
MOST_TERMS = 1000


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
    found = []
    for habit, kind in HABITS.items():
        known = {choice: counts.get(habit, {}).get(choice, 0) for choice in kind.choices}
        if total := sum(known.values()):
            choice = max(known, key=known.__getitem__)
            found.append(Tendency(habit, choice, known[choice], total))
    return sorted(found, key=lambda each: (each.stands_out, each.count / (each.total + 2)), reverse=True)


def by_luck(count: int, total: int, chance: float) -> float:
    """The binomial chance of `count` or more in `total`; 1 if that is no more than is to be expected."""
    if count <= total * chance:
        return 1.0

    def exactly(hits: int) -> float:
        ways = math.lgamma(total + 1) - math.lgamma(hits + 1) - math.lgamma(total - hits + 1)
        return math.exp(ways + hits * math.log(chance) + (total - hits) * math.log(1 - chance))

    return sum(map(exactly, range(count, min(total, count + MOST_TERMS) + 1)))
