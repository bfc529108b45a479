"""When a lobby's next match is due, by who has pressed Ready."""

import math
from collections.abc import Sequence

from game.net.member import Member

WAIT_ONCE_HALF_ARE_READY = 20.0
WAIT_ONCE_ANYONE_IS_READY = 60.0


class ReadyCheck:
    def __init__(self) -> None:
        self.ready: set[Member] = set()
        self.start_ordered = False
        self._starts_at: float | None = None  # unless the match is still being prepared then
        self._waits_until = math.inf  # for those who are not ready

    def update(self, members: Sequence[Member], now: float) -> None:
        players = [member for member in members if member.side != "watch"]
        ready = sum(member in self.ready for member in players)
        if self.start_ordered or 0 < ready == len(players):
            self._starts_at = now
        elif ready:
            wait = WAIT_ONCE_HALF_ARE_READY if ready * 2 >= len(players) else WAIT_ONCE_ANYONE_IS_READY
            self._waits_until = min(self._waits_until, now + wait)
            self._starts_at = self._waits_until
        else:
            self._waits_until = math.inf
            self._starts_at = None

    def seconds_left(self, now: float) -> int | None:
        """0 once the match is due, and None while no one has asked for one."""
        if self._starts_at is None:
            return None
        return max(math.ceil(self._starts_at - now), 0)
