"""Bounds the work that a mod can cause, so that any match runs in real time.

Work is counted in steps, each about as long as one plain condition of a rule. A match earns some in each tick, and
saves what it does not use. Ordinary play never runs short. A match that has run short still assures each claimant a
little in every tick, so that no one's excess stops the others, until it owes too much for even that.
What is refused waits for a later tick; a shot or a blast vanishes.
"""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from typing import TypeVar

Item = TypeVar("Item")

EARNED_A_TICK = 8_000
MOST_SAVED = 30_000
MOST_OWED = 60_000
ASSURED = 120
_STRIDE = 7919  # a prime larger than any count of items, so that each of them comes first in time


class Workload:
    """A claimant is a player's number, for their shots, or any other key."""

    def __init__(self) -> None:
        self.total = 0  # ever spent
        self.began_short = False  # this tick
        self.saved = MOST_SAVED  # while any is, every claimant is allowed
        self._assured = ASSURED
        self._spent: defaultdict[Hashable, int] = defaultdict(int)  # in this tick
        self._ticks = 0

    @property
    def has_spare(self) -> bool:
        """Beyond what one tick earns."""
        return self.saved > EARNED_A_TICK

    def begin_tick(self) -> None:
        if self.saved == MOST_SAVED and not self._spent:  # as in most ticks
            return
        self._ticks += 1
        self.saved = min(self.saved + EARNED_A_TICK, MOST_SAVED)
        self._assured = ASSURED if self.saved > -MOST_OWED else 0
        self.began_short = self.saved <= 0
        self._spent.clear()

    def allows(self, claimant: Hashable) -> bool:
        return self.saved > 0 or self._spent[claimant] < self._assured

    def spend(self, claimant: Hashable, steps: int) -> None:
        self.total += steps
        self.saved -= steps
        self._spent[claimant] += steps

    def grants(self, claimant: Hashable, steps: int) -> bool:
        """Spends them, if it allows the claimant any."""
        if is_allowed := self.allows(claimant):
            self.spend(claimant, steps)
        return is_allowed

    def share_of(self, claimant: Hashable, items: Sequence[Item], steps_each: int) -> Sequence[Item]:
        """Spends on as many as it allows. If that is not all, they take turns from tick to tick."""
        count = max(self.saved, self._assured - self._spent[claimant], 0) // steps_each
        if count < len(items):
            first = self._ticks * _STRIDE % len(items)
            items = [*items[first:], *items[:first]][:count]
        self.spend(claimant, len(items) * steps_each)
        return items
