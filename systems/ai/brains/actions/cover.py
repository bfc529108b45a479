"""Getting a shot at an enemy who is behind a sturdy thing."""

from math import dist

from components.units import Point, ticks
from systems.ai.brains.actions.travel import approach
from systems.ai.brains.library import Steps
from systems.ai.instincts.obstacles import cover_between
from systems.ai.mind import Mind

PAST = 2.5  # tiles beyond the thing
LONGEST_TRY = 3.0  # seconds
AFTER_FAILING = 2.0  # seconds for which it fights as usual


def get_round_cover(mind: Mind) -> Steps:
    """Heads past whatever shelters its target, until it has a clear shot from its feet. Fails if nothing does."""
    cover = _cover(mind) if mind.rested(get_round_cover) else None
    if cover is None:
        return False
    goal = _just_past(mind, cover)
    until = mind.now + ticks(LONGEST_TRY)
    while mind.now < until and approach(mind, goal):
        mind.diary.errand = "getting round cover"
        yield
        if _cover(mind) is None and (mind.me.motion.on_ground or not mind.target):
            return True
    mind.rest(get_round_cover, AFTER_FAILING)
    return False


def _cover(mind: Mind) -> Point | None:
    if mind.target is None:
        return None
    enemy = mind.target.seen.motion.position
    cover = cover_between(mind, mind.position, enemy)
    return cover if cover and mind.has_line(enemy) else None


def _just_past(mind: Mind, cover: Point) -> Point:
    """On the enemy's side of it or, with no room there, where the enemy is."""
    assert mind.target
    enemy = mind.target.seen.motion
    x, y = cover
    scale = PAST / (dist(mind.position, enemy.position) or PAST)
    place = x + (enemy.x - mind.x) * scale, y + (enemy.y - mind.y) * scale
    return place if mind.survey.is_open(*place) else enemy.position
