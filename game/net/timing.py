"""A client's two clocks: its own fighter runs ahead of the server, and everything else is shown behind it."""

from collections import deque
from collections.abc import Collection

from components.units import TICK_RATE
from game.net.inputs import MAX_LEAD

MARGIN = 1.5  # ticks by which a command should be early, beyond the delays seen lately
SKIP_FROM = 4  # ticks behind, as after a hitch; hurrying would leave commands late for too long
OUTAGE = 8  # ticks with no frame that are a break in the line, not its usual unevenness
UPSET = 25  # a change in delay this large makes what was measured before it useless
FIRST_LEAD = 3  # ticks, on top of the round trip
FIRST_GAP = 2  # ticks, on top of the lead
STALE_AFTER = 3  # ticks by which a frame is later than the latest command that the server had

# The share of the delays seen lately that each clock allows for, in percent.
OFFSETS_COVERED = 95
GAPS_COVERED = 97

# How the others' clock moves toward where it should be, in ticks a tick.
JUMP_FROM = 8
FALL_BACK = 0.1
CATCH_UP = 0.04
CATCH_UP_FAST = 0.15
FAST_FROM = 2

# How the player's own clock does, as a share of the usual pace.
PACE_FOR_EACH_TICK = 0.03
MOST_HURRY = 0.1
MOST_SLOWING = 0.5


class Timing:
    def __init__(self, tick: int, round_trip: float, now: float) -> None:
        """`tick` is that of the first frame, which has just come."""
        lead = min(round(round_trip * TICK_RATE) + FIRST_LEAD, MAX_LEAD // 2)
        self.tick = tick + lead  # the one being predicted
        self.behind = float(lead + FIRST_GAP)  # by how many ticks the others are shown before it
        self.pace = 1.0  # the speed at which ticks should be played, to stay in step
        self.ping = round_trip
        self._newest = tick
        self._heard = 0
        self._sent_at: dict[int, float] = {}
        # For each frame: the server's tick, less our clock's when we sent the latest command that it had.
        self._offsets: deque[float] = deque(maxlen=50)
        self._offset = self.tick - now * TICK_RATE
        self._gaps = deque([lead + FIRST_GAP], maxlen=150)  # from the predicted tick back to the newest frame
        self._latest_gaps: list[int] = []  # since that frame came
        self._trips: deque[float] = deque(maxlen=25)

    @property
    def starved(self) -> bool:
        """No frame has come for so long that predicting further is pointless."""
        return self.tick >= self._newest + MAX_LEAD

    def frame_came(self, tick: int, heard: int, now: float) -> None:
        """`heard` is the latest tick for which the server had a command."""
        # After a break in either direction, an old command tells nothing of the line's delay.
        after_a_break = heard == self._heard or tick - self._newest > OUTAGE
        stale = after_a_break and tick - heard > STALE_AFTER
        self._newest = tick
        self._heard = heard
        if len(self._latest_gaps) <= OUTAGE:
            self._gaps += self._latest_gaps
        self._latest_gaps = []
        if heard in self._sent_at and not stale:
            self._measure_delay(tick, self._sent_at[heard], now)

    def advance(self) -> None:
        self.tick += 1
        self._latest_gaps.append(self.tick - self._newest)
        # Far enough behind that there is nearly always a later frame to move toward.
        self.behind += _eased(_percentile(self._gaps, GAPS_COVERED) - self.behind)

    def commands_sent(self, now: float) -> None:
        self._sent_at[self.tick] = now
        if len(self._sent_at) > 2 * MAX_LEAD:
            oldest = next(iter(self._sent_at))
            del self._sent_at[oldest]
        due_tick = min(now * TICK_RATE + self._offset, self._newest + MAX_LEAD)
        late = due_tick - self.tick
        if late >= SKIP_FROM:
            self.tick += int(late)
            late %= 1
        elif late <= -SKIP_FROM:  # as after the server's stall; the gaps of this moment will not last
            self._gaps = deque([self._gaps[-1]], self._gaps.maxlen)
        self.pace = 1 + min(max(late * PACE_FOR_EACH_TICK, -MOST_SLOWING), MOST_HURRY)

    def _measure_delay(self, tick: int, sent_at: float, now: float) -> None:
        offset = tick - sent_at * TICK_RATE
        if abs(offset - self._offset) > UPSET:
            self._offsets.clear()
        self._offsets.append(offset)
        self._offset = _percentile(self._offsets, OFFSETS_COVERED) + MARGIN
        self._trips.append(now - sent_at)
        self.ping = min(self._trips)


def _percentile(values: Collection[float], percent: int) -> float:
    return sorted(values)[len(values) * percent // 100]


def _eased(error: float) -> float:
    """How much of an error in the others' clock to make up in one tick."""
    if abs(error) > JUMP_FROM:
        return error
    catch_up = CATCH_UP if error > -FAST_FROM else CATCH_UP_FAST
    return min(max(error, -catch_up), FALL_BACK)
