"""Times as players read them."""

from components.units import TICK_RATE


def time_text(ticks: int) -> str:
    minutes, rest = divmod(ticks, 60 * TICK_RATE)
    seconds = rest / TICK_RATE
    return f"{minutes}:{seconds:05.2f}" if minutes else f"{seconds:.2f}"


def gap_text(ticks: int) -> str:
    sign = "-" if ticks < 0 else "+"
    return sign + time_text(abs(ticks))
