import math

import pytest

from components.events import Did
from tests.rigs.arena import GRAVITY_A_TICK, DrawnMatch, about, field

FIELD = field("....................S")
DASH = 0.16  # 0.15 s, in whole ticks
DIAGONAL = math.sqrt(0.5)

each_way = pytest.mark.parametrize("way", [-1, 1])


def in_the_air(**tuning):
    scene = DrawnMatch(FIELD, tuning={"air_friction": 0, **tuning})
    scene.fighter.stand(20, 12)
    return scene


@each_way
def test_a_dash_flies_level_for_its_time(way):
    scene = in_the_air()
    scene.fighter.hold(move=way).tap("dash")
    scene.wait(DASH)
    assert scene.fighter.position == about((20 + 30 * DASH * way, 12))
    assert scene.fighter.velocity == (30 * way, 0)


def test_a_dash_is_told_once_and_where_it_began():
    scene = in_the_air()
    scene.fighter.hold(dash=True)
    scene.wait(DASH)
    assert scene.only(Did, feat="dash") == Did(0, "dash", about(20.6), 12)


@pytest.mark.parametrize(("degrees", "way"), [(0, 1), (90, 1), (91, -1), (180, -1), (269, -1), (270, 1)])
def test_with_no_key_held_a_dash_goes_the_way_the_fighter_faces(degrees, way):
    scene = in_the_air()
    scene.fighter.point(degrees).tap("dash")
    scene.wait()
    assert scene.fighter.velocity == (30 * way, 0)


@pytest.mark.parametrize(
    ("keys", "leaving"),
    [
        ({"move": 1}, (20, 0)),
        ({"move": -1}, (-20, 0)),
        ({"up": True}, (0, 15)),
        ({"down": True}, (0, -30)),
        ({"move": 1, "up": True}, (20 * DIAGONAL, 15 * DIAGONAL)),
        ({"move": -1, "down": True}, (-20 * DIAGONAL, -30 * DIAGONAL)),
    ],
)
def test_a_dash_ends_slower_than_it_flew_unless_it_is_downward(keys, leaving):
    scene = in_the_air()
    scene.fighter.hold(**keys).tap("dash")
    scene.wait(DASH + 0.02)
    vx, vy = leaving
    assert scene.fighter.velocity == about((vx, vy - GRAVITY_A_TICK))


@each_way
@pytest.mark.parametrize(("before", "during", "after"), [(-40, 30, 20), (25, 30, 25), (40, 40, 40)])
def test_a_dash_gives_back_the_speed_that_was_brought_into_it(way, before, during, after):
    scene = in_the_air()
    scene.fighter.fling(before * way).hold(move=way).tap("dash")
    scene.wait(DASH)
    assert scene.fighter.vx == during * way
    scene.wait()
    assert scene.fighter.vx == after * way


@pytest.mark.parametrize(("key", "before", "during"), [("up", 45, 45), ("down", -45, -45), ("up", -45, 30)])
def test_a_dash_never_slows_a_faster_rise_or_fall(key, before, during):
    scene = in_the_air()
    scene.fighter.fling(0, before).hold(**{key: True}).tap("dash")
    scene.wait()
    assert scene.fighter.vy == during


def test_with_no_exit_speed_a_dash_ends_dead_still():
    scene = in_the_air(dash_exit_speed=0)
    scene.fighter.tap("dash")
    scene.wait(DASH + 0.02)
    assert scene.fighter.vx == 0


def test_the_end_of_a_dash_does_not_undo_a_push_back():
    scene = in_the_air()
    scene.fighter.tap("dash")
    scene.wait(DASH)
    scene.fighter.fling(-25, 25)
    scene.wait()
    assert scene.fighter.velocity == about((-25, 25 - GRAVITY_A_TICK))


def test_the_end_of_an_upward_dash_does_not_undo_a_push_from_the_side():
    scene = in_the_air()
    scene.fighter.hold(up=True).tap("dash")
    scene.wait(DASH)
    scene.fighter.fling(25)
    scene.wait()
    assert scene.fighter.vx == 25


@pytest.mark.parametrize(("rest", "dashes"), [(0.6, 1), (0.62, 2)])
def test_a_dash_needs_its_rest_even_on_the_ground(rest, dashes):
    scene = DrawnMatch(FIELD)
    scene.fighter.tap("dash")
    scene.wait(DASH + rest)
    scene.fighter.tap("dash")
    scene.wait(0.06)
    assert len(scene.seen(Did, feat="dash")) == dashes


@pytest.mark.parametrize("dashes", [0, 1, 3])
def test_there_are_only_so_many_dashes_in_the_air(dashes):
    scene = in_the_air(dashes=dashes, dash_cooldown=0, dash_time=0.02)
    for _ in range(5):
        scene.fighter.tap("dash")
        scene.wait(0.04)
    assert len(scene.seen(Did, feat="dash")) == dashes


def test_the_ground_gives_a_dash_back_only_once_it_is_over():
    scene = DrawnMatch(FIELD)
    scene.fighter.tap("dash")
    scene.wait(DASH)
    assert scene.fighter.dashes == 0
    scene.wait()
    assert scene.fighter.dashes == 1


@pytest.mark.parametrize("after", [0.02, DASH - 0.02])
def test_a_jump_cuts_a_dash_short_and_leaves_at_its_exit_speed(after):
    scene = DrawnMatch(FIELD)
    scene.fighter.hold(move=1).tap("dash")
    scene.wait(after)
    scene.fighter.hold(jump=True)
    scene.wait()
    assert scene.fighter.velocity == about((20, 20.7))


def test_letting_go_of_a_jump_does_not_cut_the_dash_that_followed_it():
    scene = DrawnMatch(FIELD)
    scene.fighter.hold(jump=True)
    scene.wait()
    scene.fighter.hold(up=True, jump=False).tap("dash")
    scene.wait(0.04)
    assert scene.fighter.vy == 30


@pytest.mark.parametrize(("keys", "feat"), [({"up": True}, "air_jump"), ({"move": 1}, "jump")])
def test_an_upward_dash_gives_up_the_ledge_but_a_level_one_does_not(keys, feat):
    scene = DrawnMatch(field("..S", "###", "."))
    scene.fighter.stand(3.3, 3.4375)
    scene.wait()
    scene.fighter.hold(**keys).tap("dash")
    scene.wait()
    scene.events.clear()
    scene.fighter.tap("jump")
    scene.wait()
    assert scene.only(Did).feat == feat
