import pytest

from components.events import Did
from tests.rigs.arena import GRAVITY_A_TICK, GROUND, DrawnMatch, about, field

FIELD = field("....................S")
LEDGE = field(".S", "###", *["."] * 9, sky=5)


def run_off_the_ledge(**tuning):
    scene = DrawnMatch(LEDGE, tuning=tuning)
    scene.fighter.hold(move=1)
    scene.until(lambda: not scene.fighter.on_ground)
    return scene


def test_a_jump_leaves_the_ground_at_its_speed():
    scene = DrawnMatch(FIELD)
    scene.fighter.hold(jump=True)
    scene.wait()
    assert scene.fighter.vy == about(20.7)
    assert not scene.fighter.on_ground
    assert scene.only(Did, feat="jump") == Did(0, "jump", *scene.fighter.position)


def test_an_air_jump_turns_a_fall_into_a_rise():
    scene = DrawnMatch(FIELD)
    scene.fighter.stand(20, 15).fling(0, -30).hold(jump=True)
    scene.wait()
    assert scene.fighter.vy == about(19.2)
    assert scene.only(Did, feat="air_jump") == Did(0, "air_jump", *scene.fighter.position)
    assert not scene.seen(Did, feat="jump")


@pytest.mark.parametrize("air_jumps", [0, 1, 3])
def test_there_are_only_so_many_jumps_in_the_air(air_jumps):
    scene = DrawnMatch(FIELD, tuning={"air_jumps": air_jumps})
    for _ in range(6):
        scene.fighter.tap("jump")
        scene.wait()
    assert len(scene.seen(Did, feat="jump")) == 1
    assert len(scene.seen(Did, feat="air_jump")) == air_jumps


def test_the_ground_gives_the_air_jump_back():
    scene = DrawnMatch(FIELD)
    scene.fighter.stand(20, 2).tap("jump")
    scene.wait()
    assert scene.fighter.air_jumps == 0
    scene.until(lambda: scene.fighter.on_ground)
    assert scene.fighter.air_jumps == 1


def test_letting_go_cuts_the_rise_short_once():
    scene = DrawnMatch(FIELD)
    scene.fighter.hold(jump=True)
    scene.wait()
    scene.fighter.hold(jump=False)
    scene.wait()
    cut = (20.7 - GRAVITY_A_TICK) * 0.55
    assert scene.fighter.vy == about(cut)
    scene.wait()
    assert scene.fighter.vy == about(cut - GRAVITY_A_TICK)


def test_letting_go_cuts_even_the_last_of_the_rise():
    scene = DrawnMatch(FIELD, tuning={"jump_speed": 1.5})
    scene.fighter.tap("jump")
    scene.wait(0.04)
    assert scene.fighter.vy == about((1.5 - GRAVITY_A_TICK) * 0.55)


def test_the_top_of_a_held_jump_does_not_slow_the_fall():
    scene = DrawnMatch(FIELD, tuning={"jump_speed": 1})
    scene.fighter.hold(jump=True)
    scene.wait(0.06)
    assert scene.fighter.vy == about(1 - 2 * GRAVITY_A_TICK)


def test_letting_go_after_the_top_does_not_cut_a_later_rise():
    scene = DrawnMatch(FIELD)
    scene.fighter.hold(jump=True)
    scene.until(lambda: scene.fighter.vy < 0)
    scene.fighter.fling(0, 10).hold(jump=False)
    scene.wait()
    assert scene.fighter.vy == about(10 - GRAVITY_A_TICK)


def test_a_jump_neither_slows_nor_cuts_a_faster_rise():
    scene = DrawnMatch(FIELD)
    scene.fighter.stand(20, 5).fling(0, 40).tap("jump")
    scene.wait(0.04)
    assert scene.fighter.vy == about(40 - 2 * GRAVITY_A_TICK)


def test_holding_the_key_does_not_jump_again_on_landing():
    scene = DrawnMatch(FIELD, tuning={"jump_speed": 4})
    scene.fighter.hold(jump=True)
    scene.wait(0.4)
    assert len(scene.seen(Did, feat="jump")) == 1
    assert scene.fighter.y == GROUND


@pytest.mark.parametrize(("late", "feat"), [(0.06, "jump"), (0.08, "air_jump")])
def test_the_ledge_counts_for_a_tenth_of_a_second_from_the_last_tick_on_it(late, feat):
    scene = run_off_the_ledge()
    scene.wait(late)
    scene.events.clear()
    scene.fighter.tap("jump")
    scene.wait()
    assert scene.only(Did).feat == feat


def test_with_no_coyote_time_only_the_ground_itself_counts():
    scene = run_off_the_ledge(coyote_time=0, air_jumps=0)
    scene.fighter.tap("jump")
    scene.wait()
    assert not scene.seen(Did, feat="jump")
    scene.until(lambda: scene.fighter.on_ground)
    scene.fighter.tap("jump")
    scene.wait()
    assert scene.seen(Did, feat="jump")


@pytest.mark.parametrize(("early", "jumps"), [(0.1, 1), (0.12, 0)])
def test_a_press_is_remembered_for_a_tenth_of_a_second_before_the_ground(early, jumps):
    scene = DrawnMatch(FIELD, tuning={"air_jumps": 0})
    scene.fighter.stand(20, GROUND + 1).tap("jump")
    scene.wait(early - 0.02)
    scene.fighter.fling(0, -70)
    scene.wait()
    assert scene.fighter.on_ground
    scene.wait(0.1)
    assert len(scene.seen(Did, feat="jump")) == jumps


def test_a_remembered_press_makes_one_jump_only():
    scene = DrawnMatch(FIELD, tuning={"air_jumps": 0, "jump_speed": 1, "jump_buffer": 0.5})
    scene.fighter.stand(20, GROUND + 0.1).tap("jump")
    scene.wait(0.4)
    assert len(scene.seen(Did, feat="jump")) == 1


def test_two_who_jump_in_one_tick_are_both_told():
    scene = DrawnMatch(field("..S..S"))
    for fighter in scene.fighters:
        fighter.tap("jump")
    scene.wait()
    assert [jump.player for jump in scene.seen(Did, feat="jump")] == [0, 1]
