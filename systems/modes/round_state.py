"""Whether what fighters do counts just now."""

from components.world.standing import Standing
from systems.tick import Tick
from systems.world import single


def is_round_on(tick: Tick) -> bool:
    """Not in the countdown, in the break between two rounds, or after the match."""
    return tick.in_play and not single(Standing).round.has_ended
