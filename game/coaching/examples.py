"""Turns what a review counted into moments to show."""

import math
from collections.abc import Iterable

from game.coaching.remarks import CoachMoment, Stroke
from game.coaching.review.aim import Pass
from game.coaching.review.deaths import Downfall
from game.coaching.review.weapons import OwnKill
from game.common.text import plural

CLEAREST_GAP = 2.5  # tiles: plainly a miss, and plainly meant for them
CLEAREST_RANGE = 9.0
HEADING_LENGTH = 3.0
_MISSES = {
    "behind": "Your shot passed {:.1f} tiles behind them.",
    "ahead": "Your shot passed {:.1f} tiles ahead of them.",
    "wide": "Your shot went {:.1f} tiles wide.",
    "short": "Your shot ran out {:.1f} tiles short.",
}


def of_misses(passes: Iterable[Pass]) -> list[CoachMoment]:
    return [_of_miss(each) for each in passes]


def of_deaths(downfalls: Iterable[Downfall]) -> list[CoachMoment]:
    """Those that no enemy had a hand in are the clearest."""
    return [
        CoachMoment(each.tick - 1, _words_for(each), clarity=not each.enemy)  # the last tick with a body to see
        for each in downfalls
    ]


def of_kills(kills: Iterable[OwnKill]) -> list[CoachMoment]:
    """The longest are the clearest."""
    return [_of_kill(kill) for kill in kills]


def _of_kill(kill: OwnKill) -> CoachMoment:
    distance = math.dist(kill.origin, kill.place)
    words = f"You got {kill.victim}, from {plural(max(round(distance), 1), 'tile')}."
    return CoachMoment(kill.tick, words, (Stroke(kill.origin, kill.place, "", "right"),), distance)


def _words_for(downfall: Downfall) -> str:
    if downfall.enemy:
        return f"{downfall.words}. The kill went to {downfall.enemy}."
    return f"{downfall.words}, with no enemy to blame."


def _of_miss(miss: Pass) -> CoachMoment:
    motion = miss.motion
    strokes = [Stroke(miss.origin, miss.shot, "Your shot", "wrong")]
    if miss.is_crossing:
        scale = HEADING_LENGTH / math.hypot(motion.vx, motion.vy)
        onward = motion.x + motion.vx * scale, motion.y + motion.vy * scale
        strokes.append(Stroke(motion.position, onward, "Their way", "right"))
    unclear = abs(abs(miss.gap) - CLEAREST_GAP) + abs(math.dist(miss.origin, miss.shot) - CLEAREST_RANGE) / 4
    return CoachMoment(miss.tick, _MISSES[miss.verdict].format(abs(miss.gap)), tuple(strokes), -unclear)
