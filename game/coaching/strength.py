"""How strong a bot is, as a level. It is judged by its figures beside the ladder's, so it serves for any mod."""

from collections.abc import Sequence
from itertools import pairwise
from operator import attrgetter

from components.specs.bot import BotSpec
from game.coaching.levels import TOP

# The figures that win fights, and how much each counts.
WEIGHTS = {
    "senses.reaction": 4,
    "hands.tremor": 4,
    "hands.tracking_lag": 2,
    "hands.flick_time": 1,
    "hands.click_time": 1,
    "hands.pauses": 1,
    "tactics.lead": 2,
    "tactics.footwork": 2,
    "tactics.dodge": 1,
    "tactics.weapon_sense": 1,
    "tactics.greed": 1,
}
STEPS_A_LEVEL = 10
LOWEST = -2 * TOP  # for one figure: a bot that is hopeless at one thing is weak, however good the rest

LevelRange = tuple[float, float]


def can_fight(bot: BotSpec) -> bool:
    from game.content.lint.brains import words_of_bot  # all of the bots' code, which the menu need not wait for

    return "shoot" in words_of_bot(bot)


def strength_of(bot: BotSpec, ladder: Sequence[BotSpec]) -> float | None:
    """The level that best fits its figures; None if it never fires."""
    if not can_fight(bot):
        return None
    ranges = {}
    for figure in WEIGHTS:
        read = attrgetter(figure)
        ranges[figure] = _levels_with(read(bot), [read(rung) for rung in ladder])

    def misfit(level: float) -> float:
        return sum(WEIGHTS[figure] * max(low - level, level - high, 0) ** 2 for figure, (low, high) in ranges.items())

    return min((step / STEPS_A_LEVEL for step in range(TOP * STEPS_A_LEVEL + 1)), key=misfit)


def _levels_with(value: float, rungs: Sequence[float]) -> LevelRange:
    """The lowest and highest at which the ladder has that value. Past its ends, the ladder is carried on straight."""
    levels: list[float] = [level for level, rung in enumerate(rungs) if rung == value]
    for level, (below, above) in enumerate(pairwise(rungs)):
        if min(below, above) < value < max(below, above):
            levels.append(level + (value - below) / (above - below))
    if levels:
        return min(levels), max(levels)
    if rungs[0] == rungs[-1]:
        return 0, TOP
    beyond = TOP * (value - rungs[0]) / (rungs[-1] - rungs[0])
    limited = min(TOP + 1, max(LOWEST, beyond))
    return limited, limited
