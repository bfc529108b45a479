"""What a counter is worth before it pays: each step toward a value that pays has its share of the pay."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from systems.prospects.imagined_board import ImaginedBoard
from systems.prospects.study import RuleStudy

STILL_RISING = 1.5  # times the pay, at twice the distance, from which more of it is always better
NEGLIGIBLE = 1e-3


class CountChange(NamedTuple):
    counter: str
    holder: int  # a player whose it is
    old: float
    new: float


class Slope(NamedTuple):
    """On one side of the counter's first value."""

    worth: float = 0.0  # of each unit
    reach: float = 0.0  # in units, beyond which there is no more to be had


class CounterWorth(NamedTuple):
    start: float
    up: Slope
    down: Slope

    def at(self, value: float) -> float:
        slope = self.up if value >= self.start else self.down
        return slope.worth * min(abs(value - self.start), slope.reach)


def probe_counter(start: float, thresholds: Iterable[float], pay_at: Callable[[float], float]) -> CounterWorth:
    """`pay_at` gives the gain from the counter's having a value in place of its first. Each is tried by a threshold."""
    values = sorted({start - 1, start + 1, *(threshold + step for threshold in thresholds for step in (-1, 0, 1))})
    up = _steepest(start, [value for value in values if value > start], pay_at)
    down = _steepest(start, [value for value in values if value < start], pay_at)
    return CounterWorth(start, up, down)


def _steepest(start: float, values: list[float], pay_at: Callable[[float], float]) -> Slope:
    pays = {value: pay_at(value) for value in values}
    best = max(values, key=lambda value: abs(pays[value] / (value - start)))
    if abs(pays[best]) < NEGLIGIBLE:
        return Slope()
    distance = abs(best - start)
    keeps_rising = pay_at(2 * best - start) / pays[best] > STILL_RISING
    return Slope(pays[best] / distance, float("inf") if keeps_rising else distance + 1)


def changed_counts(study: RuleStudy, before: ImaginedBoard, after: ImaginedBoard, viewer: int) -> Iterator[CountChange]:
    """A counter that several share is given once, as the viewer's if it is theirs."""
    for name in study.quantities:
        slot = study.slots[name]
        keepers = set()
        for player in (viewer, *before.lines):
            line = before.lines[player]
            team = slot.team_for(line)
            keeper = player if team is None else team
            if keeper not in keepers:
                keepers.add(keeper)
                old = slot.value_for(line, before.round)
                new = slot.value_for(after.lines[player] if team is None else line, after.round)
                if new != old:
                    yield CountChange(name, player, old, new)
