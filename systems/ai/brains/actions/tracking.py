"""Hunting the enemy who has the flag, by sight and by the HUD's arrow."""

from itertools import islice
from math import dist, inf

import numpy as np

from components.observation import Contact
from components.units import Point
from systems.ai.brains.actions.fighting import manoeuvre
from systems.ai.brains.actions.supplies import pick_up_nearby
from systems.ai.brains.actions.travel import approach, somewhere_else, travel
from systems.ai.brains.conduct import Conduct
from systems.ai.brains.library import Steps, action
from systems.ai.instincts.positioning import fighting_range
from systems.ai.mind import Mind
from systems.ai.tactics.roles import CLOSE, FINAL_RUN

AT_THEIR_BASE = 7  # tiles
LOOK_AGAIN = 1.0  # seconds between readings of the arrow
STEADY_GUESS = 0.25  # what a tile from the last guess counts for, against a tile off the arrow's line
GUESSES = 6
PRESSING = 0.7  # share of its usual range at which it fights a thief


@action
@Conduct(moves=True, needs_gun="somewhere")
def chase_carrier(mind: Mind) -> Steps:
    """Hunts whoever has its flag. It heads off one who can capture at their base, and else follows the flag's arrow."""
    team = mind.team_play
    while team.own_flag and team.enemy_flag and team.own_flag.carrier is not None:
        carrier = team.own_flag.carrier
        thief = mind.memory.contacts.get(carrier)
        their_base = team.homes[team.enemy_flag.team]
        started = mind.now
        if thief and thief.in_view:
            yield from _run_down(mind, thief, their_base)
        else:
            for _ in _track(mind, their_base):
                mind.intent.hurry = True
                yield
                if team.thief != carrier or any(enemy.player == carrier for enemy in mind.seen.enemies):
                    break
        if mind.now == started:
            return False
    return True


def _run_down(mind: Mind, thief: Contact, their_base: Point) -> Steps:
    """It stops to fight only a thief who has nowhere to run, or when it has a flag to lose."""
    team = mind.team_play
    assert team.enemy_flag
    started = mind.now
    place = mind.where(thief)
    cornered = team.enemy_flag.state != "home" and dist(place, their_base) < CLOSE
    if thief is mind.target and (cornered or team.role == "carry"):
        yield from manoeuvre(mind, PRESSING * fighting_range(mind))
    if mind.now == started and (approach(mind, place) or mind.go(their_base)):
        mind.diary.errand = "chasing the carrier"
        mind.intent.hurry = True
        yield
    return True


def _track(mind: Mind, their_base: Point) -> Steps:
    team = mind.team_play
    assert team.own_flag
    assert team.enemy_flag
    arrow = team.own_flag.x, team.own_flag.y
    if mind.distance(their_base) <= FINAL_RUN:
        team.base_searched = True
    if team.enemy_flag.state == "home" and not team.base_searched and mind.go(their_base):
        for _ in travel(mind, their_base, "heading off the carrier", near=AT_THEIR_BASE, seconds=LOOK_AGAIN):
            yield
            yield from pick_up_nearby(mind, share=0.3, toward=their_base)
        return True
    for place in _places_along(mind, arrow, team.hideout or their_base):
        if mind.go(place):
            team.hideout = place
            return (yield from travel(mind, place, "following the flag's arrow", seconds=LOOK_AGAIN))
    spot = somewhere_else(mind, arrow, FINAL_RUN)
    if spot is None:
        return False
    return (yield from travel(mind, spot, "looking for the carrier", seconds=LOOK_AGAIN))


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
    likeliest_first = np.argsort(unlikely, kind="stable")
    places = (mind.survey.spots[index] for index in likeliest_first if along[index] > 0)
    unseen = (place for place in places if not mind.senses.sees(*place))
    return list(islice(unseen, GUESSES))
