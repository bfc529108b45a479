import math

import pytest

from components.body import HOOK_ON_FIGHTER, HOOK_ON_WALL, HOOK_SPENT
from components.events import Did, Died
from tests.rigs.arena import DrawnMatch

SKY = ("." * 60 + "\n") * 25
FIELD = SKY + "..........S\n" + "#" * 60


def peak(scene):
    top = scene.fighter.y
    scene.wait()
    while scene.fighter.y > top:
        top = scene.fighter.y
        scene.wait()
    return top


def test_running_reaches_full_speed_in_a_tenth_of_a_second():
    scene = DrawnMatch(FIELD)
    scene.fighter.hold(move=1)
    scene.wait(0.1)
    assert scene.fighter.vx == pytest.approx(15.6, abs=0.02)


def test_a_fighter_comes_wholly_to_rest():
    scene = DrawnMatch(FIELD)
    scene.fighter.hold(move=-1)
    scene.wait(0.2)
    scene.fighter.hold(move=0)
    assert scene.until(lambda: scene.fighter.vx == 0) < 0.3


def test_a_jump_and_an_air_jump_reach_their_heights():
    scene = DrawnMatch(FIELD)
    floor = scene.fighter.y
    scene.fighter.hold(jump=True)
    assert peak(scene) - floor == pytest.approx(5.7, abs=0.05)
    scene.fighter.hold(jump=False).hold(jump=True)
    assert peak(scene) - floor == pytest.approx(10.6, abs=0.1)
    scene.fighter.hold(jump=False).hold(jump=True)
    scene.wait()
    assert scene.fighter.vy < 0


def test_a_tap_shorter_than_a_tick_is_a_low_jump():
    scene = DrawnMatch(FIELD)
    floor = scene.fighter.y
    scene.fighter.tap("jump")
    assert 1.5 < peak(scene) - floor < 2.5


@pytest.mark.parametrize(("late", "air_jumps_left"), [(0.06, 1), (0.2, 0)])
def test_a_jump_just_after_the_ledge_still_counts(late, air_jumps_left):
    scene = DrawnMatch(SKY + ".S\n###\n" + SKY)
    scene.fighter.hold(move=1)
    scene.until(lambda: not scene.fighter.on_ground)
    scene.wait(late)
    scene.fighter.hold(jump=True)
    scene.wait()
    assert scene.fighter.vy > 0
    assert scene.fighter.air_jumps == air_jumps_left


def test_a_jump_pressed_just_before_landing_is_kept():
    scene = DrawnMatch(FIELD, tuning={"air_jumps": 0})
    scene.fighter.stand(10, 5)
    scene.until(lambda: scene.fighter.y < 2.2)
    scene.fighter.hold(jump=True)
    scene.wait(0.16)
    assert scene.fighter.vy > 10


@pytest.mark.parametrize("move", [-1, 0, 1])
@pytest.mark.parametrize("vertical", [-1, 0, 1])
def test_a_dash_follows_the_held_keys_or_else_the_face(move, vertical):
    scene = DrawnMatch(FIELD)
    scene.fighter.stand(30, 15).point(170).hold(move=move, up=vertical > 0, down=vertical < 0, dash=True)
    scene.wait(0.1)
    dx, dy = (move, vertical) if move or vertical else (-1, 0)
    speed = 30 / math.hypot(dx, dy)
    assert (scene.fighter.vx, scene.fighter.vy) == pytest.approx((dx * speed, dy * speed), abs=0.01)


def test_only_the_ground_gives_the_dash_back():
    scene = DrawnMatch(FIELD)
    scene.fighter.stand(5, 25).tap("dash")
    scene.wait(0.9)
    scene.fighter.tap("dash")
    scene.until(lambda: scene.fighter.on_ground)
    assert len(scene.seen(Did, feat="dash")) == 1
    assert scene.fighter.dashes == 1


def test_a_dash_never_slows_a_faster_run():
    scene = DrawnMatch(FIELD, tuning={"run_speed": 35})
    scene.fighter.hold(move=1)
    scene.wait(0.3)
    scene.fighter.tap("dash")
    for _ in range(15):
        scene.wait()
        assert scene.fighter.vx >= 35


def test_a_head_slips_round_a_corner_but_not_a_ceiling():
    picture = "......\n" * 6 + "###...\n......\n.S....\n######"
    for x, passes in ((3.3, True), (2.9, False)):
        scene = DrawnMatch(picture)
        scene.fighter.stand(x, 1.4375)
        scene.wait()
        scene.fighter.hold(jump=True)
        assert (peak(scene) > 5) == passes


def test_platforms_are_passed_from_below_stood_on_and_dropped_through():
    scene = DrawnMatch(SKY + "=====\n.....\n..S..\n#####")
    scene.fighter.hold(jump=True)
    scene.wait(1.5)
    assert scene.fighter.on_ground
    assert scene.fighter.y > 4
    scene.fighter.hold(down=True)
    scene.wait()
    scene.fighter.hold(down=False)
    scene.wait(1)
    assert scene.fighter.on_ground
    assert scene.fighter.y < 2


@pytest.mark.parametrize(
    ("roof", "gap", "state"), [("#", 8, HOOK_ON_WALL), ("X", 8, HOOK_SPENT), ("#", 13, HOOK_SPENT)]
)
def test_the_hook_holds_only_hookable_walls_within_reach(roof, gap, state):
    scene = DrawnMatch(roof * 5 + "\n" + ".....\n" * gap + "..S..\n#####")
    scene.fighter.point(90).hold(hook=True)
    scene.wait(1)
    assert scene.fighter.hook == state
    assert (scene.fighter.y > 6) == (state == HOOK_ON_WALL)


def test_letting_go_of_the_hook_keeps_the_momentum():
    scene = DrawnMatch("#" * 60 + "\n" + "..\n" * 8 + "..S\n" + "#" * 60)
    scene.fighter.point(52).hold(hook=True, move=1)
    scene.wait(0.3)
    speed = scene.fighter.vx
    scene.fighter.hold(hook=False)
    scene.wait(0.2)
    assert scene.fighter.vx == speed > 16
    assert not scene.fighter.on_ground


def test_the_hook_drags_a_fighter_and_then_lets_go():
    scene = DrawnMatch(SKY + "..S........S....\n" + "#" * 60)
    hooker, victim = scene.fighters
    hooker.point(0).hold(hook=True)
    scene.wait(0.4)
    assert hooker.hook == HOOK_ON_FIGHTER
    assert victim.x < 10.5
    scene.wait(1)
    assert hooker.hook == HOOK_SPENT


@pytest.mark.parametrize(("floor", "cause"), [("###^^^^^^^^^", "hazard"), ("###.........", "fall")])
def test_deadly_tiles_and_the_bottom_edge_kill(floor, cause):
    scene = DrawnMatch(f"....\n.S\n{floor}")
    scene.fighter.hold(move=1)
    scene.until(lambda: not scene.fighter.alive)
    assert scene.seen(Died, weapon=cause, by=0)
    assert scene.fighter.self_deaths == 1
