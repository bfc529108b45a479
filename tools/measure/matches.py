"""Matches with no window, for the scripts that measure bots."""

from collections.abc import Iterable, Sequence
from typing import Any

from components.config import MatchConfig, Seat
from game.content import Content
from game.headless.simulation import headless

Result = dict[str, Any]  # of `simulate`


def timed_match(
    content: Content, map: str, mode: str, seats: Sequence[Seat], seconds: float, **changes: object
) -> MatchConfig:
    """`changes` are to the mode."""
    rules = content.rules(map, mode).with_mode(time_limit=seconds, **changes)
    return headless(MatchConfig(rules, tuple(seats)))


def total(figure: str, results: Iterable[Result]) -> Any:
    """Over every player of every match."""
    return sum(player[figure] for result in results for player in result["players"])
