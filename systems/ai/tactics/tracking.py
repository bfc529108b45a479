"""Hunting the enemy who has the flag, by sight and by the HUD's arrow."""

from itertools import islice
from math import dist, inf

import numpy as np

from components.units import Point
from systems.ai.brains.conditions import carrying_flag
from systems.ai.brains.library import Steps, action
from systems.ai.mind import Mind
from systems.ai.tactics.fighting import fighting_range, manoeuvre
from systems.ai.tactics.roles import CLOSE, FINAL_RUN
from systems.ai.tactics.supplies import pick_up_nearby
from systems.ai.tactics.travel import approach, somewhere_else, travel

AT_THEIR_BASE = 7  # tiles
LOOK_AGAIN = 1.0  # seconds between readings of the arrow
STEADY_GUESS = 0.25  # what a tile from the last guess counts for, against a tile off the arrow's line
GUESSES = 6


@action
def chase_carrier(mind: Mind) -> Steps:
    """Hunts whoever has its flag. It heads off one who can capture at their base, and else follows the flag's arrow."""
    team = mind.team_play
    while (own := team.own) and team.prize and own.carrier is not None:
        thief = mind.memory.contacts.get(own.carrier)
        their_base = team.homes[team.prize.team]
        started = mind.now
        if thief and thief.in_view:
            place = mind.where(thief)
            cornered = team.prize.state != "home" and dist(place, their_base) < CLOSE
            if thief is mind.target and (cornered or carrying_flag(mind)):
                yield from manoeuvre(mind, 0.7 * fighting_range(mind))
            if mind.now == started and (approach(mind, place) or mind.go(their_base)):
                mind.diary.errand = "chasing the carrier"
                mind.intent.hurry = True
                yield
        else:
            for _ in _track(mind, their_base):
                mind.intent.hurry = True
                yield
                if team.thief != own.carrier or any(enemy.player == own.carrier for enemy in mind.seen.enemies):
                    break
        if mind.now == started:
            return False
    return True


def _track(mind: Mind, their_base: Point) -> Steps:
    team = mind.team_play
    assert team.own
    assert team.prize
    arrow = team.own.x, team.own.y
    team.base_searched |= mind.distance(their_base) <= FINAL_RUN
    if team.prize.state == "home" and not team.base_searched and mind.go(their_base):
        for _ in travel(mind, their_base, "heading off the carrier", near=AT_THEIR_BASE, seconds=LOOK_AGAIN):
            yield
            yield from pick_up_nearby(mind, 0.3, toward=their_base)
        return True
    for place in _places_along(mind, arrow, team.hideout or their_base):
        if mind.go(place):
            team.hideout = place
            return (yield from travel(mind, place, "following the flag's arrow", seconds=LOOK_AGAIN))
    spot = somewhere_else(mind, arrow, FINAL_RUN)
    return spot is not None and (yield from travel(mind, spot, "looking for the carrier", seconds=LOOK_AGAIN))


def _places_along(mind: Mind, arrow: Point, last_guess: Point) -> list[Point]:
    """Standing places out of view that the arrow points to, the likeliest first. As it moves, the lines cross."""
    spots = mind.survey.spot_array
    here = mind.senses.centre
    length = dist(here, arrow)
    if not 0 < length < inf:
        return []
    dx, dy = np.subtract(arrow, here) / length
    along = (spots - here) @ (dx, dy)
    across = (spots - here) @ (-dy, dx)
    unlikely = abs(across) + STEADY_GUESS * np.linalg.norm(spots - last_guess, axis=1)
    places = (mind.survey.spots[index] for index in np.argsort(unlikely, kind="stable") if along[index] > 0)
    unseen = (place for place in places if not mind.senses.sees(*place))
    return list(islice(unseen, GUESSES))
