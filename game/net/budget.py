"""Limits on how often something may happen."""

from collections.abc import Hashable
from typing import NamedTuple

MAX_TRACKED = 4096


class RateLimit(NamedTuple):
    """So many acts at once, and so many a second from then on."""

    per_second: float
    at_once: float


class Budget:
    """What is left under a rate limit."""

    def __init__(self, limit: RateLimit) -> None:
        self._limit = limit
        self._left = limit.at_once
        self._counted_at = 0.0

    def has_room(self, now: float) -> bool:
        if now > self._counted_at:
            regained = (now - self._counted_at) * self._limit.per_second
            self._left = min(self._left + regained, self._limit.at_once)
            self._counted_at = now
        return self._left >= 1

    def spend(self, now: float) -> bool:
        """False if there was nothing left."""
        if not self.has_room(now):
            return False
        self._left -= 1
        return True

    def charge(self, amount: int) -> None:
        """For a cost found out afterwards. It may leave a debt."""
        self._left -= amount


class Budgets:
    """A budget for each of many strangers. The longest known is forgotten first, so memory is bounded."""

    def __init__(self, limit: RateLimit) -> None:
        self._limit = limit
        self._budgets: dict[Hashable, Budget] = {}

    def __getitem__(self, who: Hashable) -> Budget:
        if who not in self._budgets:
            if len(self._budgets) >= MAX_TRACKED:
                longest_known = next(iter(self._budgets))
                del self._budgets[longest_known]
            self._budgets[who] = Budget(self._limit)
        return self._budgets[who]
