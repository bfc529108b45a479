"""Limits on how often something may happen."""

from collections.abc import Hashable

MAX_TRACKED = 4096


class Budget:
    """Allows `burst` acts at once, and `rate` a second from then on."""

    def __init__(self, rate: float, burst: float) -> None:
        self._rate = rate
        self._burst = burst
        self._left = burst
        self._at = 0.0

    def has_room(self, now: float) -> bool:
        self._left = min(self._left + max(now - self._at, 0) * self._rate, self._burst)
        self._at = now
        return self._left >= 1

    def spend(self, now: float) -> bool:
        if allowed := self.has_room(now):
            self._left -= 1
        return allowed

    def charge(self, amount: int) -> None:
        """For a cost found out afterwards. It may leave a debt."""
        self._left -= amount


class Budgets:
    """A budget for each of many strangers. The longest known is forgotten first, so memory is bounded."""

    def __init__(self, rate: float, burst: float) -> None:
        self._rate = rate
        self._burst = burst
        self._budgets: dict[Hashable, Budget] = {}

    def __getitem__(self, who: Hashable) -> Budget:
        if who not in self._budgets:
            if len(self._budgets) >= MAX_TRACKED:
                del self._budgets[next(iter(self._budgets))]
            self._budgets[who] = Budget(self._rate, self._burst)
        return self._budgets[who]
