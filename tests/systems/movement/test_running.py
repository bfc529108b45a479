import math

import pytest

from components.events import Did
from tests.rigs.arena import GRAVITY_A_TICK, GROUND, DrawnMatch, about, field

FIELD = field("....................S")

each_way = pytest.mark.parametrize("way", [-1, 1])


@each_way
def test_a_run_gains_speed_evenly_up_to_its_top(way):
    scene = DrawnMatch(FIELD)
    scene.fighter.hold(move=way)
    speeds = []
    for _ in range(7):
        scene.wait()
        speeds.append(scene.fighter.vx * way)
    assert speeds == about([3.12, 6.24, 9.36, 12.48, 15.6, 15.6, 15.6])


@each_way
def test_the_ground_halves_the_speed_in_each_tick_with_no_key_held(way):
    scene = DrawnMatch(FIELD)
    scene.fighter.fling(12 * way)
    scene.wait(0.04)
    assert scene.fighter.vx == 3 * way


@each_way
def test_the_ground_wears_a_higher_speed_down_to_a_run(way):
    scene = DrawnMatch(FIELD)
    scene.fighter.fling(20 * way).hold(move=way)
    scene.wait(0.1)
    assert scene.fighter.vx == about(18 * way)
    scene.wait(0.14)
    assert scene.fighter.vx == about(15.6 * way)


@each_way
def test_running_against_a_high_speed_brakes_as_hard_as_a_run_starts(way):
    scene = DrawnMatch(FIELD)
    scene.fighter.fling(30 * way).hold(move=-way)
    scene.wait()
    assert scene.fighter.vx == about((30 - 3.12) * way)


@each_way
def test_steering_in_the_air_reaches_half_the_speed_of_a_run(way):
    scene = DrawnMatch(FIELD)
    scene.fighter.stand(20, 15).hold(move=way)
    scene.wait()
    assert scene.fighter.vx == about(2.34 * way)
    scene.wait(0.1)
    assert scene.fighter.vx == about(7.8 * way)


@each_way
def test_the_air_keeps_a_high_speed_while_the_key_is_held(way):
    scene = DrawnMatch(FIELD)
    scene.fighter.stand(20, 15).fling(25 * way).hold(move=way)
    scene.wait(0.1)
    assert scene.fighter.vx == 25 * way


def test_the_air_takes_a_twentieth_of_the_speed_in_each_tick_with_no_key_held():
    scene = DrawnMatch(FIELD)
    scene.fighter.stand(20, 15).fling(20)
    scene.wait()
    assert scene.fighter.vx == about(19)


def test_a_fall_gains_speed_evenly():
    scene = DrawnMatch(FIELD)
    scene.fighter.stand(20, 15)
    scene.wait(0.1)
    assert scene.fighter.vy == about(-5 * GRAVITY_A_TICK)


@pytest.mark.parametrize("velocity", [(1, 1), (-1, -1), (10, -5), (-60, 65), (65, -60)])
def test_a_tick_carries_a_fighter_a_fiftieth_of_its_speed(velocity):
    vx, vy = velocity
    scene = DrawnMatch(FIELD, tuning={"air_friction": 0})
    scene.fighter.stand(20, 15).fling(vx, vy + GRAVITY_A_TICK)
    scene.wait()
    assert scene.fighter.position == about((20 + vx / 50, 15 + vy / 50), within=0.005)


@each_way
def test_nothing_moves_a_fighter_faster_than_the_limit(way):
    scene = DrawnMatch(FIELD)
    scene.fighter.stand(20, 10).fling(200 * way, 200 * way)
    scene.wait()
    assert scene.fighter.velocity == (70 * way, 70 * way)


def test_a_fighter_who_has_stopped_has_no_minus_on_its_speed():
    scene = DrawnMatch(FIELD)
    scene.fighter.fling(-1)
    scene.wait()
    scene.until(lambda: scene.fighter.vx == 0)
    assert math.copysign(1, scene.fighter.vx) == 1


def test_a_landing_is_told_once_and_where_it_happened():
    scene = DrawnMatch(FIELD)
    scene.fighter.stand(7, 2)
    scene.events.clear()
    scene.wait(0.3)
    assert scene.events == [Did(0, "land", 7, GROUND)]


def test_fighters_pass_through_each_other():
    scene = DrawnMatch(field("..S..S"))
    runner, bystander = scene.fighters
    runner.hold(move=1)
    scene.wait(0.4)
    assert runner.x == about(8.12, within=0.05)
    assert bystander.position == (5.5, GROUND)


def test_advancing_a_fighter_outside_a_match_gives_just_what_the_match_does():
    scene = DrawnMatch(FIELD)
    physics = DrawnMatch(FIELD).match.arena.physics
    motion = scene.fighter.motion
    scene.fighter.hold(move=1, jump=True)
    for _ in range(5):
        scene.wait()
        motion = physics.advance(motion, scene.fighter.command)
    assert motion == scene.fighter.motion


@each_way
def test_the_gentlest_steering_stops_at_its_top_speed_too(way):
    scene = DrawnMatch(FIELD, tuning={"air_acceleration": 25, "air_speed": 1})
    scene.fighter.stand(20, 15).hold(move=way)
    scene.wait(0.1)
    assert scene.fighter.vx == way
