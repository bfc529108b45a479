"""The match's clock, which a client also runs ahead of its server."""

from components.scoreboard import RoundView
from components.specs.mode import ModeSpec
from components.units import ticks


def is_counting_down(now: int, starts_at: float) -> bool:
    """Once the tick `now` has been played."""
    return now < starts_at


def clock_reading(played: int, limit: int) -> int:
    """Ticks left of the countdown or of the match; ticks played where there is no limit."""
    if played < 0:
        return -played
    return limit - played if limit and played <= limit else played


def round_clock(round: RoundView, now: int, mode: ModeSpec) -> int:
    """Ticks left of the mode's `round_time`. It stands still before the round, and after it."""
    until = round.resumes_at - max(ticks(mode.round_break), 1) if round.has_ended else now
    return max(ticks(mode.round_time) + round.extra_time - max(until - round.began_at, 0), 0)
