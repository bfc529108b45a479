"""How a player's latest results compare with those before."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

MOST_COMPARED = 5


class ThenAndNow(NamedTuple):
    """The means of the latest `results`, and of as many before them."""

    then: float
    now: float
    results: int


def then_and_now(series: Sequence[float]) -> ThenAndNow | None:
    """None until there are two."""
    results = min(MOST_COMPARED, len(series) // 2)
    if not results:
        return None
    return ThenAndNow(fmean(series[-2 * results : -results]), fmean(series[-results:]), results)
