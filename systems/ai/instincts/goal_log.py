"""How a bot's goals have gone."""

from components.occurrence import NOBODY
from systems.ai.mind import Mind
from systems.ai.tactics.stakes import Goal

# Seconds for which it leaves a goal alone.
UNTIL_IT_SEES = 0.9  # what came of it
AFTER_FAILING = 1.5
AFTER_LOOKING = 8.0
AFTER_A_LET_DOWN = 3.0  # doubled each time
LONGEST_REST = 30.0

HURT = 0.4  # share of full health
HURT_WHEN_CAUTIOUS = 0.75
NEARLY_THERE = 2.5  # seconds


def standing_of(mind: Mind) -> object:
    """It changes with whatever a deed may have gained."""
    line = mind.line
    return line.points, line.counters, line.role, line.checkpoint, line.deaths, mind.seen.round, mind.seen.score


def note_done(mind: Mind, goal: Goal) -> None:
    """A deed that gains nothing twice running is one whose rule has a `wait` or a `once`, which it cannot see."""
    stakes = mind.stakes
    standing = standing_of(mind)
    last_standing, let_downs = stakes.deeds_done.get(goal.key, (None, 0))
    let_downs = let_downs + 1 if standing == last_standing else 0
    stakes.deeds_done[goal.key] = standing, let_downs
    if goal.prospect.aim == "recover":
        stakes.is_stale = True
    elif goal.prospect.aim == "seek":
        _drop(mind, goal, AFTER_LOOKING)
    elif let_downs > 1 and goal.prospect.fighter == NOBODY:
        _drop(mind, goal, min(AFTER_A_LET_DOWN * 2 ** min(let_downs - 2, 4), LONGEST_REST))
    else:
        _drop(mind, goal, UNTIL_IT_SEES)


def note_failed(mind: Mind, goal: Goal) -> None:
    _drop(mind, goal, AFTER_FAILING)


def is_too_hurt(mind: Mind, goal: Goal) -> bool:
    """To go on without healing. Where a death is cheap, a goal that is near comes first."""
    caution = mind.stakes.caution
    if goal.prospect.shelters or goal.prospect.aim in ("avoid", "flee", "recover"):
        return False
    if goal.seconds < NEARLY_THERE * (1 - caution / 2):
        return False
    return mind.health < too_hurt_below(mind)


def too_hurt_below(mind: Mind) -> float:
    """As a share of full health."""
    return HURT + (HURT_WHEN_CAUTIOUS - HURT) * mind.stakes.caution


def _drop(mind: Mind, goal: Goal, seconds: float) -> None:
    mind.rest(goal.key, seconds)
    mind.stakes.is_stale = True
