"""Keeping near someone."""

from collections.abc import Iterator
from math import dist
from typing import Annotated

import numpy as np

from components.units import Point, ticks
from systems.ai.brains.actions.travel import approach, travel_plainly
from systems.ai.brains.conduct import Conduct
from systems.ai.brains.library import Range, Steps, Text, action
from systems.ai.instincts.company import Companion, Who, companion
from systems.ai.mind import Mind

Berth = Annotated[float, Range(2, 20, "tiles")]

# In multiples of the distance that it keeps. Between the two it stays put, so that it does not start at every step.
TOO_NEAR = 0.5
TOO_FAR = 1.5

ERRAND = "following"
ELBOW_ROOM = 1.5  # tiles between it and a team-mate
AT_POST = 0.8  # tiles
PATIENCE = ticks(0.5)  # with being crowded or out of their sight, before it moves
STEP_UP = 2  # tiles
NEAREST_TRIED = 3
OFF_DISTANCE = 3  # what a tile off its distance counts for in a post, against a tile of the way there
# Seconds from a post to them, at most, so that it is not across a chasm.
WAY_ROUND = 1.0
WAY_ROUND_A_TILE = 0.15


@action
@Conduct(moves=True, fails="with no one to follow")
def follow(mind: Mind, who: Who = "commander", distance: Berth = 4, name: Text = "") -> Steps:
    """Keeps about `distance` from the nearest who fits `who`, or from the fighter with the quoted `name`. `commander`
    gave its last order, `leader` tops the scoreboard, and `carrier` has a flag. Fails when it knows of none.
    """
    follower = Follower(mind, distance)
    other = companion(mind, who, name)
    while other:
        follower.keep_near(other)
        yield
        other = companion(mind, who, name, other.player)
    return False


def keep_up(mind: Mind, place: Point, is_beside: bool, errand: str, hurry: bool) -> bool:
    """One turn of going with someone. False if there is no way to them."""
    if is_beside:
        mind.intent.waiting = True
    elif not approach(mind, place):
        return False
    mind.diary.errand = errand
    mind.intent.hurry = hurry
    return True


class Follower:
    """Runs after someone who is on the move, and takes a post beside one who has stopped."""

    def __init__(self, mind: Mind, distance: float) -> None:
        self._mind = mind
        self._distance = distance
        self._post: Point | None = None  # that it is on its way to
        self._is_beside = False
        self._at_ease_at = mind.now

    def keep_near(self, other: Companion) -> None:
        mind = self._mind
        travel_plainly(mind)  # one that hops and swings for fun falls behind, and never settles
        gap = mind.distance(other.place)
        coming_gap = max(gap, mind.distance(other.heading_for))  # or it would brake on the heels of a runner
        is_far = coming_gap > TOO_FAR * self._distance
        has_line = mind.has_line(other.place)
        if has_line and gap <= self._distance and not other.is_seen:
            mind.memory.contacts[other.player].searched = True  # they are not where it thought
        is_in_the_way = any(mind.distance(place) < ELBOW_ROOM for place in _senior_friends(mind, other))
        if has_line and gap >= TOO_NEAR * self._distance and not is_in_the_way:
            self._at_ease_at = mind.now
        if is_far or not other.is_seen:
            self._is_beside = False
        elif mind.now - self._at_ease_at > PATIENCE:
            self._is_beside = False
            self._at_ease_at = mind.now
        if not self._is_beside and other.is_seen and other.is_still and self._go_to_post(other):
            mind.diary.errand = ERRAND
            mind.intent.hurry = is_far
            return
        self._is_beside |= has_line and coming_gap <= self._distance
        goal = other.heading_for if mind.survey.is_open(*other.heading_for) else other.place
        if not keep_up(mind, goal, self._is_beside, ERRAND, hurry=is_far or not other.is_still):
            _get_as_near_as_it_can(mind, other.place)

    def _go_to_post(self, other: Companion) -> bool:
        """False once it is there, or if there is none."""
        mind = self._mind
        if self._post is None or not self._suits(self._post, other):
            self._post = self._best_post(other)
        if self._post and mind.distance(self._post) <= AT_POST:
            self._is_beside = True
            self._post = None
        elif self._post and not mind.go(self._post, AT_POST):
            self._post = None
        return self._post is not None

    def _best_post(self, other: Companion) -> Point | None:
        mind = self._mind
        forbid = mind.spec.moves.forbid
        longest = WAY_ROUND + WAY_ROUND_A_TILE * self._distance

        def cost(post: Point) -> float:
            return mind.distance(post) + OFF_DISTANCE * abs(dist(post, other.place) - self._distance)

        for post in sorted(_ground_beside(mind, other.place, TOO_FAR * self._distance), key=cost):
            if self._suits(post, other) and mind.graph.seconds_between(post, other.place, forbid) < longest:
                return post
        return None

    def _suits(self, post: Point, other: Companion) -> bool:
        mind = self._mind
        return (
            ELBOW_ROOM <= dist(post, other.place) <= TOO_FAR * self._distance - AT_POST
            and all(dist(post, place) > ELBOW_ROOM + AT_POST for place in _senior_friends(mind, other))
            and mind.physics.clear_line(*post, *other.place)
        )


def _ground_beside(mind: Mind, centre: Point, reach: float) -> Iterator[Point]:
    """A standing place in each column, from a step above the centre down."""
    centre_x, centre_y = centre
    for column in range(int(centre_x - reach), int(centre_x + reach) + 1):
        x = column + 0.5
        floors = {mind.survey.floor_under(x, centre_y + rise) for rise in (0, STEP_UP)}
        yield from ((x, floor) for floor in sorted(floor for floor in floors if floor is not None))


def _get_as_near_as_it_can(mind: Mind, place: Point) -> None:
    """They are over a pit, or where its own moves do not reach."""
    mind.diary.errand = ERRAND
    gaps = np.linalg.norm(mind.survey.spot_array - place, axis=1)
    for index in np.argsort(gaps, kind="stable")[:NEAREST_TRIED]:
        spot = mind.survey.spots[index]
        if mind.distance(spot) < ELBOW_ROOM:
            break
        if mind.go(spot):
            return
    mind.intent.waiting = True


def _senior_friends(mind: Mind, other: Companion) -> list[Point]:
    """Those whom it gives way to. If each gave way to all, two in one place would step aside together."""
    seniors = (friend for friend in mind.seen.friends if friend.player < mind.player)
    return [friend.motion.position for friend in seniors if friend.player != other.player]
