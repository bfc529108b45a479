"""Shots that turn after an enemy."""

import math

import pytest

from components.events import Blasted, Hurt
from tests.rigs.arena import GROUND, DrawnMatch, about, field

SEEKER = {"speed": 20, "lifetime": 2, "turn_rate": 100, "seek_cone": 100, "seek_range": 15}
DUEL = field("..S...........S")


def fired(picture, degrees, seeker=None, **settings):
    scene = DrawnMatch(picture, arms={"seeker": SEEKER | (seeker or {})}, weapons=["seeker"], **settings)
    scene.fighter.point(degrees).tap("fire")
    return scene


def heading_after(scene, seconds):
    scene.wait(seconds)
    (shot,) = scene.shots
    return math.degrees(math.atan2(shot.vy, shot.vx))


def test_it_turns_at_its_rate_and_keeps_its_speed():
    scene = fired(DUEL, 45)
    assert heading_after(scene, 0.1) == about(35, within=0.1)
    assert math.hypot(scene.shots[0].vx, scene.shots[0].vy) == about(20)


@pytest.mark.parametrize("behaviour", ["bullet", "grenade"])
def test_it_hits_someone_whom_it_was_aimed_well_above(behaviour):
    scene = fired(DUEL, 25, {"behaviour": behaviour})
    scene.wait(1)
    assert scene.only(Hurt).player == 1


def test_it_flies_straight_with_no_one_in_its_cone():
    assert heading_after(fired(DUEL, 67.5), 0.2) == about(67.5)


def test_it_flies_straight_with_no_one_in_its_range():
    assert heading_after(fired(DUEL, 45, {"seek_range": 8}), 0.1) == about(45)


def test_a_wall_hides_an_enemy():
    assert heading_after(fired(field(*["..........#...."] * 4, "..S.......#...S"), 45), 0.1) == about(45)


def test_it_does_not_turn_after_a_team_mate():
    assert heading_after(fired(field("..r...........r........................b"), 45, teams=True), 0.1) == about(45)


def test_it_turns_after_the_nearer_of_two():
    scene = fired(field("..S...........S...S"), 22.5)
    scene.fighters[2].stand(7.5, GROUND + 6)
    assert heading_after(scene, 0.1) > 30


def test_it_turns_after_where_a_late_player_sees_the_enemy():
    scene = DrawnMatch(DUEL, arms={"seeker": SEEKER}, weapons=["seeker"])
    scene.lag = {0: 20}
    scene.wait(0.5)
    scene.fighters[1].stand(2.5, 15)
    scene.fighter.point(45).tap("fire")
    assert heading_after(scene, 0.1) == about(35, within=0.1)


def test_a_late_jump_shakes_the_rocket_off():
    scene = DrawnMatch(field("..S..............S"), weapons=["rocket"])
    scene.fighter.tap("fire")
    scene.until(lambda: scene.shots and scene.shots[0].x > 12.5)
    scene.fighters[1].hold(jump=True)
    scene.until(lambda: scene.seen(Blasted))
    assert not scene.seen(Hurt)


def test_an_early_jump_does_not():
    scene = DrawnMatch(field("..S..............S"), weapons=["rocket"])
    scene.fighter.tap("fire")
    scene.fighters[1].hold(jump=True)
    scene.until(lambda: scene.seen(Blasted))
    assert {event.player for event in scene.seen(Hurt)} == {1}
