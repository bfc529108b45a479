"""A client's two clocks: its own fighter runs ahead of the server, and everything else is shown behind it."""

from collections import deque

from components.units import TICK_RATE
from game.net.inputs import MAX_LEAD

MARGIN = 1.5  # ticks by which a command should be early, beyond the delays seen lately
SKIP_FROM = 4  # ticks behind, as after a hitch; hurrying would leave commands late for too long
OUTAGE = 8  # ticks with no frame that are a break in the line, not its usual unevenness
UPSET = 25  # a change in delay this large makes what was measured before it useless


class Timing:
    def __init__(self, tick: int, round_trip: float, now: float) -> None:
        """`tick` is that of the first frame, which has just come."""
        lead = min(round(round_trip * TICK_RATE) + 3, MAX_LEAD // 2)
        self.tick = tick + lead  # the one being predicted
        self.behind = lead + 2.0  # by how many ticks the others are shown before it
        self.pace = 1.0  # the speed at which ticks should be played, to stay in step
        self.ping = round_trip
        self._newest = tick
        self._heard = 0
        self._sent_at: dict[int, float] = {}
        # For each frame: the server's tick, less our clock's when we sent the latest command that it had.
        self._offsets: deque[float] = deque(maxlen=50)
        self._offset = self.tick - now * TICK_RATE
        self._gaps = deque([lead + 2], maxlen=150)  # from the predicted tick back to the newest frame
        self._latest_gaps: list[int] = []  # since that frame came
        self._trips: deque[float] = deque(maxlen=25)

    @property
    def starved(self) -> bool:
        """No frame has come for so long that predicting further is pointless."""
        return self.tick >= self._newest + MAX_LEAD

    def frame_came(self, tick: int, heard: int, now: float) -> None:
        # After a break in either direction, an old command tells nothing of the line's delay.
        stale = tick - heard > 3 and (heard == self._heard or tick - self._newest > OUTAGE)
        self._newest = tick
        self._heard = heard
        if len(self._latest_gaps) <= OUTAGE:
            self._gaps += self._latest_gaps
        self._latest_gaps = []
        if heard in self._sent_at and not stale:
            offset = tick - self._sent_at[heard] * TICK_RATE
            if abs(offset - self._offset) > UPSET:
                self._offsets.clear()
            self._offsets.append(offset)
            self._offset = sorted(self._offsets)[len(self._offsets) * 19 // 20] + MARGIN
            self._trips.append(now - self._sent_at[heard])
            self.ping = min(self._trips)

    def advance(self) -> None:
        self.tick += 1
        self._latest_gaps.append(self.tick - self._newest)
        # Far enough behind that there is nearly always a later frame to move toward.
        error = sorted(self._gaps)[len(self._gaps) * 97 // 100] - self.behind
        self.behind += error if abs(error) > 8 else min(max(error, -0.04 if error > -2 else -0.15), 0.1)

    def commands_sent(self, now: float) -> None:
        self._sent_at[self.tick] = now
        if len(self._sent_at) > 2 * MAX_LEAD:
            del self._sent_at[next(iter(self._sent_at))]
        late = min(now * TICK_RATE + self._offset, self._newest + MAX_LEAD) - self.tick
        if late >= SKIP_FROM:
            self.tick += int(late)
            late %= 1
        elif late <= -SKIP_FROM:  # as after the server's stall; the gaps of this moment will not last
            self._gaps = deque([self._gaps[-1]], self._gaps.maxlen)
        self.pace = 1 + min(max(late * 0.03, -0.5), 0.1)
