"""Holding a box, passing through one, and getting out of one."""

from math import dist

from components.layout import Area
from components.units import Point, ticks
from systems.ai.brains.actions.reflexes import lunge
from systems.ai.brains.actions.supplies import pick_up_nearby
from systems.ai.brains.actions.travel import hurry, travel_plainly
from systems.ai.brains.library import Steps
from systems.ai.mind import Mind
from systems.ai.tactics.areas import grown, is_roomy, spots_in, spots_round
from systems.ai.tactics.stakes import Goal

ON_THE_SPOT = 0.8  # tiles
JUST_OUTSIDE = 8.0  # tiles
SPOTS_TRIED = 4
DETOURS = 0.5  # share of a pickup's worth for which it leaves its way
# Seconds at one spot, at least and at most.
IN_A_FIGHT = (0.3, 0.9)
AT_EASE = (0.8, 2.4)
WATCHING = 12.0  # tiles off, at which it rests its eyes


def hold(mind: Mind, goal: Goal) -> Steps:
    """Gets into the box, and then shifts about in it."""
    while area := _area_now(mind):
        if area.holds(*mind.position) and not is_roomy(area):
            yield from _take_a_spot(mind, area)
            continue
        if not (goal.prospect.shelters or grown(area, JUST_OUTSIDE).holds(*mind.position)):
            yield from pick_up_nearby(mind, DETOURS, toward=goal.place)
        if not _head_for(mind, goal):
            return False
        yield
    return False


def pass_through(mind: Mind, goal: Goal) -> Steps:
    """One who is in it already steps out first."""
    area = goal.prospect.area
    assert area
    if area.holds(*mind.position) and not (yield from leave(mind, goal)):
        return False
    while not area.holds(*mind.position):
        if not _head_for(mind, goal):
            return False
        yield
    return True


def leave(mind: Mind, goal: Goal) -> Steps:
    area = goal.prospect.area
    assert area
    spots = [spot for spot in spots_round(mind.survey, goal.prospect.core, JUST_OUTSIDE) if mind.stakes.allows(spot)]
    ahead = mind.x + mind.me.motion.vx / 2, mind.y
    for spot in sorted(spots, key=lambda spot: dist(spot, ahead))[:SPOTS_TRIED]:
        while area.holds(*mind.position) and mind.go(spot):
            mind.intent.hurry = True
            yield
    return not area.holds(*mind.position)


def _area_now(mind: Mind) -> Area | None:
    """It may be closing in."""
    return mind.stakes.goal.prospect.soon if mind.stakes.goal else None


def _head_for(mind: Mind, goal: Goal) -> bool:
    hurry(mind)
    spots = spots_in(mind.survey, (mind.stakes.goal or goal).prospect.core)
    return any(mind.go(spot, ON_THE_SPOT) for spot in (spots[0], spots[len(spots) // 2], spots[-1]))


def _take_a_spot(mind: Mind, area: Area) -> Steps:
    """Ends early if it is knocked out of the box, or a fight begins or ends."""
    had_target = mind.target is not None
    spot = _next_spot(mind, area)
    until = mind.now + ticks(mind.chance.uniform(*(IN_A_FIGHT if had_target else AT_EASE)))
    watched = mind.x + mind.chance.choice((-WATCHING, WATCHING)), mind.y
    while True:
        mind.intent.waiting = True
        travel_plainly(mind)
        if mind.target and mind.holds_melee and area.holds(*mind.where(mind.target)):
            mind.go(mind.where(mind.target))
            lunge(mind, mind.where(mind.target))
        elif mind.distance(spot) > ON_THE_SPOT:
            mind.go(spot, ON_THE_SPOT)
        if not (mind.target or mind.memory.noise):
            mind.intent.look_at = watched
        yield
        if mind.now >= until or (mind.target is not None) != had_target or not area.holds(*mind.position):
            return True


def _next_spot(mind: Mind, area: Area) -> Point:
    """One that it can walk to without leaving the box and, in a fight, shoot from."""
    goal = mind.stakes.goal
    assert goal
    spots = spots_in(mind.survey, goal.prospect.core)
    if mind.target and mind.chance.random() >= mind.tactics.footwork and mind.has_line(mind.where(mind.target)):
        return mind.position if mind.me.motion.on_ground else spots[0]

    def appeal(spot: Point) -> tuple[bool, bool, float]:
        has_a_shot = mind.target is not None and mind.physics.clear_line(*spot, *mind.where(mind.target))
        return has_a_shot, mind.has_line(spot), mind.distance(spot)

    return max(mind.chance.choices(spots, k=SPOTS_TRIED), key=appeal)
