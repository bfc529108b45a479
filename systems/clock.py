"""The match's clock, which a client also runs ahead of its server."""


def is_counting_down(now: int, starts_at: float) -> bool:
    """Once the tick `now` has been played."""
    return now < starts_at


def clock_reading(played: int, limit: int) -> int:
    """Ticks left of the countdown or of the match; ticks played where there is no limit."""
    if played < 0:
        return -played
    return limit - played if limit and played <= limit else played
