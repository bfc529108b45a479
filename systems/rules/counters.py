"""Where a counter is kept. Each fighter, each team and the match has a tuple of them, in the mode's order."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from components.scoreboard import PlayerView, RoundView
from components.specs.mode import ModeSpec
from components.specs.rule import COUNT_STEPS, LARGEST_COUNT, CounterSpec
from components.units import Team
from systems.rules.board import Moment


class CounterSlot(NamedTuple):
    place: int
    spec: CounterSpec

    def team_for(self, line: PlayerView | None) -> Team | None:
        """Whose tuple holds it for this fighter: a team's, "" for the match's, or None for their own."""
        if self.spec.of == "match" or line is None:
            return ""
        return line.team if self.spec.of == "side" and line.team else None

    def value_for(self, line: PlayerView | None, round: RoundView) -> float:
        values = self.values_for(line, round)
        return values[self.place] if self.place < len(values) else 0

    def values_for(self, line: PlayerView | None, round: RoundView) -> Sequence[float]:
        team = self.team_for(line)
        return line.counters if line and team is None else round.counters.get(team or "", ())


def counter_slots(mode: ModeSpec) -> dict[str, CounterSlot]:
    specs = {name: spec for name, spec in mode.counters.items() if spec}
    return {name: CounterSlot(place, spec) for place, (name, spec) in enumerate(specs.items())}


def restarted(mode: ModeSpec, values: Sequence[float], ending: Collection[str]) -> tuple[float, ...]:
    """With each counter whose `lasts` is among `ending`, or that is not yet there, at its start."""
    return tuple(
        values[place] if place < len(values) and spec.lasts not in ending else _kept(spec.start)
        for place, spec in counter_slots(mode).values()
    )


def read_counter(moment: Moment, slot: CounterSlot) -> float:
    return slot.value_for(_line_for(moment, slot), moment.board.round)


def write_counter(moment: Moment, slot: CounterSlot, value: float) -> None:
    board = moment.board
    line = _line_for(moment, slot)
    values = list(slot.values_for(line, board.round))
    values[slot.place] = _kept(value)
    team = slot.team_for(line)
    if team is None:
        board.write_line(moment.fighter, counters=tuple(values))
    else:
        board.write_counters(team, tuple(values))


def _line_for(moment: Moment, slot: CounterSlot) -> PlayerView | None:
    return None if slot.spec.of == "match" else moment.line


def _kept(value: float) -> float:
    return round(min(max(value, -LARGEST_COUNT), LARGEST_COUNT) * COUNT_STEPS) / COUNT_STEPS
