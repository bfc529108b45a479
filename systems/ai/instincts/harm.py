"""Whether a goal is worth the harm that the rules do where it lies."""

from collections.abc import Sequence

from systems.ai.mind import Mind
from systems.ai.tactics.stakes import Goal
from systems.prospects.outlook import Prospect

GAINFUL = ("stay", "enter", "touch", "smash", "seek", "meet")
EXPOSURE = 3.0  # seconds in harm's way, besides the way there and back
MARGIN = 1.5  # times the harm
# Shares of full health.
FIT_TO_START = 0.6
FIT_TO_GO_ON = 0.35


def outweighs_harm(mind: Mind, goal: Goal, harms: Sequence[Prospect]) -> bool:
    """`harms` are the shelters, and the places to avoid."""
    prospect = goal.prospect
    is_under_way = mind.stakes.goal is not None and mind.stakes.goal.key == goal.key
    if prospect.aim not in GAINFUL or mind.health < (FIT_TO_GO_ON if is_under_way else FIT_TO_START):
        return False
    shelters = [harm for harm in harms if harm.shelters]
    loss = sum(EXPOSURE * harm.worth for harm in harms if not harm.shelters and _holds(harm, goal))
    if shelters and (prospect.aim == "seek" or not any(_holds(shelter, goal) for shelter in shelters)):
        loss += (EXPOSURE + 2 * goal.seconds) * shelters[0].worth
    if not (loss or shelters):
        return False  # there is none to outweigh, and so it keeps clear of every hazard on the way
    return prospect.worth * (EXPOSURE if prospect.aim == "stay" else 1) > MARGIN * loss


def _holds(harm: Prospect, goal: Goal) -> bool:
    return harm.soon is not None and harm.soon.holds(*goal.place)
