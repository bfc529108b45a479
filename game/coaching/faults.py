"""What a review says that a player should mend, the gravest first."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from components.events import FALL, HAZARD
from components.habits import CoachDrill
from game.coaching import examples
from game.coaching.levels import RUNGS
from game.coaching.remarks import CoachMoment, CoachRemark, clearest
from game.coaching.review import MatchReview
from game.coaching.review.aim import Verdict
from game.coaching.review.deaths import OWN_BLAST, OWN_SHOT
from game.coaching.tendencies import RARE, by_luck
from game.coaching.tier_figures import figures_of

LEAST_SECONDS = 25  # in which to judge what was left unused
OFTEN_BEHIND = 0.55  # share of shots at crossing targets; late eyes alone put two in five there
OFTEN_AHEAD = 0.45
RARELY = 2.0  # hooks or dashes a minute
LEAST_SHOTS = 15
LEAST_ON_LINE = 0.2  # share of shots


class OwnDeath(NamedTuple):
    """How to tell of a death that no enemy dealt. `{}` is for the name of the hazard."""

    topic: str
    heading: str
    happened: str
    advice: str
    drill: CoachDrill


OWN_DEATHS = {
    HAZARD: OwnDeath(
        topic="spikes",
        heading="You die on {}",
        happened="came on {}",
        advice="Keep your air jump until you see where you will land.",
        drill="spikes",
    ),
    FALL: OwnDeath(
        topic=FALL,
        heading="You fall off the map",
        happened="were falls",
        advice="Save a jump, a dash or the hook for the way back.",
        drill="swing",
    ),
    OWN_BLAST: OwnDeath(
        topic=OWN_BLAST,
        heading="You blow yourself up",
        happened="came of your own blast",
        advice="Change weapon up close, and jump before you fire at your feet.",
        drill="blast_jump",
    ),
    OWN_SHOT: OwnDeath(
        topic=OWN_SHOT,
        heading="You shoot yourself",
        happened="came of your own shot",
        advice="Never fire square at a near wall.",
        drill="laser_bounce",
    ),
}


class Fault(NamedTuple):
    """Gravity is from 0 to 1. Two lives thrown away, four shots in five astray and an unused hook are about 0.8."""

    gravity: float
    remark: CoachRemark


def faults(review: MatchReview, tier: str) -> list[CoachRemark]:
    """`tier` is the one to compare with. A fault that no moment shows is not told."""
    in_aim = [*_in_lead(review)] or [*_in_line(review)]  # a wrong lead explains wide shots
    in_movement = [*_in_hooking(review, tier), *_in_dashing(review), *_in_footwork(review)]
    found = [*in_aim, *_in_range(review), *_in_deaths(review), *in_movement]
    return [fault.remark for fault in sorted(found, key=lambda fault: -fault.gravity) if fault.remark.examples]


def _fault(
    gravity: float, topic: str, heading: str, text: str, moments: Sequence[CoachMoment], drill: CoachDrill
) -> Fault:
    return Fault(gravity, CoachRemark(topic, heading, text, clearest(moments), drill))


def _in_lead(review: MatchReview) -> Iterator[Fault]:
    leads = review.aim.leads
    total = leads.total()
    sides: tuple[tuple[Verdict, float, str], ...] = (
        ("behind", OFTEN_BEHIND, "Aim where they are going."),
        ("ahead", OFTEN_AHEAD, "Lead them less."),
    )
    for side, often, advice in sides:
        count = leads[side]
        if count >= often * total and by_luck(count, leads["behind"] + leads["ahead"], 0.5) <= RARE:
            misses = [each for each in review.aim.passes if each.verdict == side]
            gap = sorted(abs(each.gap) for each in misses)[count // 2]
            text = f"{count} of {total} shots at a moving enemy passed {side}, by about {gap:.1f} tiles. {advice}"
            by_beam = sum(review.weapon_specs[each.weapon].behaviour == "beam" for each in misses)
            drill: CoachDrill = "track" if by_beam > count / 2 else "lead"
            yield _fault(count / total, side, f"You shoot {side}", text, examples.of_misses(misses), drill)
            return


def _in_line(review: MatchReview) -> Iterator[Fault]:
    level = [each for each in review.aim.passes if each.verdict != "short"]
    good = sum(each.verdict == "on" for each in level)
    if len(level) >= LEAST_SHOTS and good < LEAST_ON_LINE * len(level):
        text = f"Only {good} of {len(level)} shots at an enemy were on line. Get the crosshair there, then fire."
        misses = [each for each in level if each.verdict != "on"]
        yield _fault(0.5, "wide", "Your shots go wide", text, examples.of_misses(misses), "flick")


def _in_range(review: MatchReview) -> Iterator[Fault]:
    short = [each for each in review.aim.passes if each.verdict == "short"]
    for weapon, count in Counter(each.weapon for each in short).most_common(1):
        total = sum(each.weapon == weapon for each in review.aim.passes)
        if count >= max(0.4 * total, 5):
            name = review.title_of(weapon).lower()
            text = f"{count} of {total} shots of the {name} ran out before they arrived. Close in, or hook them to you."
            moments = examples.of_misses([each for each in short if each.weapon == weapon])
            yield _fault(0.6 * count / total, "short", "You fire from too far", text, moments, "hook_shot")


def share_of_deaths(count: int, total: int) -> str:
    """To begin a sentence."""
    if count < total:
        return f"{count} of your {total} deaths"
    return {1: "Your one death", 2: "Both your deaths"}.get(total, f"All {total} of your deaths")


def _in_deaths(review: MatchReview) -> Iterator[Fault]:
    downfalls = review.deaths.downfalls
    for cause, death in OWN_DEATHS.items():
        these = [downfall for downfall in downfalls if downfall.cause == cause]
        if len(these) >= max(2, math.ceil(0.2 * len(downfalls))):
            hazard = " and ".join(dict.fromkeys(downfall.words.lower() for downfall in these))
            text = f"{share_of_deaths(len(these), len(downfalls))} {death.happened.format(hazard)}. {death.advice}"
            heading = death.heading.format(hazard)
            yield _fault(1 - 0.4 / len(these), death.topic, heading, text, examples.of_deaths(these), death.drill)


def _example_of_hooking(tier: str, map_title: str) -> tuple[str, float]:
    """That tier, or the first above it that makes use of the hook; and its hooks a minute."""
    for rung in RUNGS[RUNGS.index(tier) :]:
        hooks = figures_of(rung, map_title).movement.hooks
        if hooks >= 2 * RARELY:
            break
    return rung, hooks


def _in_hooking(review: MatchReview, tier: str) -> Iterator[Fault]:
    movement = review.movement
    own = movement.figures
    if movement.seconds_by_an_anchor >= LEAST_SECONDS / 2 and movement.seconds >= LEAST_SECONDS and own.hooks < RARELY:
        swings = movement.feats["hook_wall"]
        heading = "You hardly use the hook" if swings else "You never swing on the hook"
        held = f"Your hook held a wall {_times(swings)}" if swings else "Your hook never held a wall"
        example, hooks = _example_of_hooking(tier, review.rules.map.name)
        text = f"{held}. The {example.capitalize()} tier swings {hooks:.0f} times a minute."
        yield _fault(0.78 - 0.4 * own.hooks / RARELY, "hook", heading, text, movement.unhooked, "swing")


def _in_dashing(review: MatchReview) -> Iterator[Fault]:
    movement = review.movement
    own = movement.figures
    if movement.seconds_with_a_dash >= LEAST_SECONDS and own.dashes < RARELY / 2:
        dashed = f"You dashed {_times(movement.feats['dash'])}" if own.dashes else "You never dashed"
        text = f"{dashed}. A dash spoils their aim, and a jump keeps its speed."
        yield _fault(0.4, "dash", "You leave your dash unused", text, movement.undashed, "dash_jump")


def _in_footwork(review: MatchReview) -> Iterator[Fault]:
    movement = review.movement
    still = movement.seconds_still_in_fights / (movement.seconds_in_fights or 1)
    if movement.seconds_in_fights >= LEAST_SECONDS / 2 and still >= 0.45:
        text = f"With an enemy in view, you stood still {still:.0%} of the time. No one has to lead a standing target."
        yield _fault(0.3 + 0.4 * still, "still", "You stand still in fights", text, movement.standing, "dodge")


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")
