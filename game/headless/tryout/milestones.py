"""How near the figures that a rule waits for have come."""

import operator
from collections.abc import Iterator

from components.occurrence import NOBODY, Occurrence
from components.specs.mode import ModeSpec
from components.world.standing import Standing
from game.match import Match
from systems.modes.live_board import LiveBoard
from systems.phrases.parts import Constant, Operation, Part, Use, parts_within
from systems.phrases.running import runnable
from systems.rules.board import Moment
from systems.rules.demands import needs_of
from systems.rules.library import FIGHTER
from systems.rules.rule import Rule
from systems.world import single

WITHIN_REACH = 1 / 4  # share of a figure that better or luckier players might make whole
_REACHING = (operator.gt, operator.ge, operator.eq)
_SET_BY_THE_MODE = ("time", "health", "armour")  # a whole match shows all that these can be
_SET_BY_THE_HOST = ("players", "count", "sides_left", "number", "height", "random")


class Milestone:
    """A comparison such as `streak >= 10`."""

    def __init__(self, figure: Use, goal: float) -> None:
        self.name = figure.entry.name
        self.goal = goal
        self.most = 0.0
        self._read = runnable(figure)

    def watch(self, match: Match) -> None:
        board = LiveBoard(match.select(), single(Standing), match.agenda())
        moments = Moment(board, NOBODY, NOBODY, Occurrence("watch")).about_each()
        self.most = max([self.most, *map(self._read, moments)])

    def is_out_of_reach(self, saw_a_whole_match: bool) -> bool:
        if self.name in _SET_BY_THE_MODE:
            return self.most + 1 < self.goal and (saw_a_whole_match or self.name != "time")
        return self.most < WITHIN_REACH * self.goal and (saw_a_whole_match or not self.most)


def comparisons_in(rule: Rule) -> list[Operation]:
    return [comparison for phrase in rule.conditions for comparison in _comparisons(phrase.part)]


def milestones_of(rule: Rule, mode: ModeSpec) -> list[Milestone]:
    found = []
    for comparison in comparisons_in(rule):
        match comparison:
            case Operation(sign, Use() as figure, Constant(int() | float() as goal)) if sign in _REACHING and goal > 0:
                if needs_of(figure, mode) <= FIGHTER and figure.entry.name not in _SET_BY_THE_HOST:
                    found.append(Milestone(figure, goal))
    return found


def _comparisons(part: Part) -> Iterator[Operation]:
    if isinstance(part, Operation):
        yield part
    else:
        for inner in parts_within(part):
            yield from _comparisons(inner)
