import math

import pytest

from components.body import HOOK_FLYING, HOOK_IDLE, HOOK_ON_FIGHTER, HOOK_ON_WALL, HOOK_SPENT
from components.events import Did
from tests.rigs.arena import GRAVITY_A_TICK, GROUND, ROOM, DrawnMatch, about, field

OPEN = field("....................S")
DUEL = field("..S.......S")
PULL_A_TICK = 4.68
# The hook arrives in the tick that it is thrown, and nothing but gravity hides its pull.
INSTANT = {"hook_speed": 500, "air_friction": 0, "ground_friction": 0.01}


def hooked_in_the_room(degrees, x=7, y=7, **tuning):
    scene = DrawnMatch(ROOM, tuning=INSTANT | tuning)
    scene.fighter.stand(x, y).point(degrees).hold(hook=True)
    return scene


def hooking_another(dx, dy, **tuning):
    """Two fighters in the air, the one aiming its hook at the other."""
    scene = DrawnMatch(DUEL, tuning=INSTANT | tuning)
    holder, held = scene.fighters
    held.stand(20 + dx, 12 + dy)
    holder.stand(20, 12).point_at(held).hold(hook=True)
    return scene


@pytest.mark.parametrize("degrees", [0, 30, 135, 250])
def test_the_hook_flies_along_the_aim_at_its_speed(degrees):
    scene = DrawnMatch(OPEN)
    scene.fighter.stand(20, 12).point(degrees).hold(hook=True)
    scene.wait()
    scene.fighter.point(degrees + 90)
    scene.wait()
    angle = math.radians(degrees)
    assert scene.fighter.hook == HOOK_FLYING
    assert scene.fighter.hook_tip == about((20 + 5 * math.cos(angle), 12 + 5 * math.sin(angle)))


def test_a_throw_is_told_once_at_the_fighter():
    scene = DrawnMatch(OPEN)
    scene.events.clear()
    scene.fighter.hold(hook=True)
    scene.wait(0.2)
    assert scene.events == [Did(0, "hook_throw", 20.5, GROUND)]


@pytest.mark.parametrize("degrees", [0, 60, 135])
def test_a_hook_that_meets_nothing_is_spent_at_its_length(degrees):
    scene = DrawnMatch(OPEN)
    scene.fighter.point(degrees).hold(hook=True)
    assert scene.until(lambda: scene.fighter.hook == HOOK_SPENT) == about(0.1, within=0.001)
    assert math.dist(scene.fighter.position, scene.fighter.hook_tip) == about(11.9)


def test_the_length_is_measured_from_where_the_fighter_is_now():
    scene = DrawnMatch(OPEN, tuning={"hook_speed": 60, "hook_length": 6})
    scene.fighter.point(120).hold(hook=True, move=1)
    scene.wait(0.08)
    holder = scene.fighter.position
    scene.wait()
    assert scene.fighter.hook == HOOK_SPENT
    assert math.dist(holder, scene.fighter.hook_tip) == about(6)


def test_a_hook_that_the_fighter_has_left_out_of_reach_is_spent_where_it_is():
    scene = DrawnMatch(OPEN, tuning={"hook_speed": 20, "hook_length": 1})
    scene.fighter.point(90).fling(70).hold(hook=True, move=1)
    scene.wait(0.04)
    assert scene.fighter.hook == HOOK_SPENT
    assert scene.fighter.hook_tip == about((20.5, GROUND + 0.4))


def test_with_no_length_there_is_no_hook():
    scene = DrawnMatch(OPEN, tuning={"hook_length": 0})
    scene.fighter.hold(hook=True)
    scene.wait()
    assert scene.fighter.hook == HOOK_IDLE
    assert not scene.seen(Did, feat="hook_throw")


def test_letting_go_puts_the_hook_away():
    scene = hooked_in_the_room(90)
    scene.wait()
    scene.fighter.hold(hook=False)
    scene.wait()
    assert scene.fighter.hook == HOOK_IDLE
    assert scene.fighter.hook_tip == (0, 0)


def test_a_bite_on_a_wall_is_told_at_the_tip():
    scene = hooked_in_the_room(45, y=9)
    scene.wait(0.04)
    assert scene.fighter.hook == HOOK_ON_WALL
    assert scene.only(Did, feat="hook_wall") == Did(0, "hook_wall", about(11), 13)
    assert scene.seen(Did, feat="hook_throw")


def test_the_hook_slips_off_metal_at_once():
    scene = DrawnMatch(field("..S.X"))
    scene.fighter.hold(hook=True)
    scene.wait()
    assert scene.fighter.hook == HOOK_SPENT
    assert scene.only(Did, feat="hook_slip") == Did(0, "hook_slip", 4, GROUND)


def test_the_hook_passes_through_a_platform():
    scene = DrawnMatch("#####\n.....\n=====\n.....\n..S..\n#####")
    scene.fighter.point(90).hold(hook=True)
    scene.wait(0.04)
    assert scene.fighter.hook_tip == (2.5, 5)


@pytest.mark.parametrize(
    ("degrees", "shares"),
    [(90, (0, 1)), (270, (0, -0.3)), (0, (0.75, 0)), (180, (-0.75, 0)), (45, (0.75 * 0.707, 0.707))],
)
def test_a_wall_pulls_fully_upward_less_sideways_and_little_downward(degrees, shares):
    scene = hooked_in_the_room(degrees)
    scene.wait()
    sideways, upward = shares
    assert scene.fighter.velocity == about((sideways * PULL_A_TICK, upward * PULL_A_TICK - GRAVITY_A_TICK))


def test_a_hook_just_above_level_pulls_upward_in_full():
    scene = hooked_in_the_room(5)
    scene.wait()
    assert scene.fighter.vy == about(PULL_A_TICK * math.sin(math.radians(5)) - GRAVITY_A_TICK)


@pytest.mark.parametrize("way", [-1, 1])
@pytest.mark.parametrize(("steering", "share"), [(1, 0.95), (-1, 0.75)])
def test_steering_with_the_hook_strengthens_its_pull(way, steering, share):
    scene = hooked_in_the_room(90 - 90 * way)
    scene.fighter.hold(move=steering * way)
    scene.wait()
    assert scene.fighter.vx == about(way * (share * PULL_A_TICK + steering * 2.34))


def test_steering_strengthens_the_pull_of_a_hook_that_is_nearly_overhead():
    scene = hooked_in_the_room(82)
    scene.fighter.hold(move=1)
    scene.wait()
    assert scene.fighter.vx == about(0.95 * PULL_A_TICK * math.cos(math.radians(82)) + 2.34)


@pytest.mark.parametrize(("before", "after"), [(19, 22.9), (20, 19.22), (-40, -36.1)])
def test_the_hook_pulls_up_to_its_speed_and_above_that_only_brakes(before, after):
    scene = hooked_in_the_room(90)
    scene.fighter.fling(0, before)
    scene.wait()
    assert scene.fighter.vy == about(after)


@pytest.mark.parametrize(("before", "after"), [(19, 22.51), (20, 20), (-40, -36.49)])
def test_the_hook_pulls_sideways_up_to_its_speed_too(before, after):
    scene = hooked_in_the_room(0)
    scene.fighter.fling(before)
    scene.wait()
    assert scene.fighter.vx == about(after)


@pytest.mark.parametrize(("distance", "pull"), [(1.3, 0), (1.5, PULL_A_TICK)])
def test_a_slack_hook_does_not_pull(distance, pull):
    scene = hooked_in_the_room(90, y=13 - distance)
    scene.wait()
    assert scene.fighter.vy == about(pull - GRAVITY_A_TICK)


def test_the_hook_does_not_bend_a_dash():
    scene = hooked_in_the_room(90)
    scene.fighter.hold(move=1).tap("dash")
    scene.wait(0.16)
    assert scene.fighter.velocity == (30, 0)


def test_letting_go_of_a_jump_does_not_cut_the_rise_that_the_hook_gives():
    scene = hooked_in_the_room(90, y=2, air_jump_speed=5, hook_length=20)
    scene.fighter.hold(jump=True)
    scene.wait(0.04)
    rising = scene.fighter.vy
    scene.fighter.hold(jump=False, hook=False)
    scene.wait()
    assert scene.fighter.vy == about(rising - GRAVITY_A_TICK)


@pytest.mark.parametrize("degrees", [0, 60, 225])
@pytest.mark.parametrize(("aside", "caught"), [(0.8, True), (-0.8, True), (0.95, False), (-0.95, False)])
def test_the_hook_catches_a_fighter_whom_it_passes_within_a_body_of(degrees, aside, caught):
    along_x = math.cos(math.radians(degrees))
    along_y = math.sin(math.radians(degrees))
    scene = hooking_another(6 * along_x - aside * along_y, 6 * along_y + aside * along_x)
    scene.fighter.point(degrees)
    scene.wait()
    assert (scene.fighter.hook == HOOK_ON_FIGHTER) == caught


@pytest.mark.parametrize("degrees", [0, 60, 225])
@pytest.mark.parametrize(("ahead", "caught"), [(-0.2, False), (0.2, True), (6.4, True), (6.5, False)])
def test_the_hook_catches_no_one_behind_it_or_past_its_length(degrees, ahead, caught):
    angle = math.radians(degrees)
    scene = hooking_another(ahead * math.cos(angle), ahead * math.sin(angle), hook_length=6)
    scene.fighter.point(degrees)
    scene.wait()
    assert (scene.fighter.hook == HOOK_ON_FIGHTER) == caught


@pytest.mark.parametrize(("thrower", "degrees"), [(0, 0), (2, 180)])
def test_the_hook_catches_the_nearer_of_two(thrower, degrees):
    scene = DrawnMatch(field("..S..S..S"), tuning=INSTANT)
    scene.fighters[thrower].point(degrees).hold(hook=True)
    scene.wait()
    assert scene.fighters[thrower].hook_target == 1


def test_the_first_player_can_be_hooked_too_and_the_catch_is_told_at_them():
    scene = DrawnMatch(DUEL, tuning=INSTANT)
    scene.fighters[1].point(180).hold(hook=True)
    scene.wait()
    assert scene.only(Did, feat="hook_fighter") == Did(1, "hook_fighter", 2.5, GROUND)
    assert scene.fighter.vx > 0


def test_a_wall_shelters_from_the_hook():
    scene = DrawnMatch(field("..S..#S"), tuning=INSTANT)
    scene.fighter.hold(hook=True)
    scene.wait()
    assert scene.fighter.hook == HOOK_ON_WALL


def test_with_no_hold_time_the_hook_passes_through_fighters():
    scene = hooking_another(5, 0, hook_hold_time=0)
    scene.fighters[1].point(180).hold(hook=True)
    scene.wait()
    assert not scene.seen(Did, feat="hook_fighter")


@pytest.mark.parametrize(("dx", "dy"), [(8, 0), (-4, 0), (0, -6), (3, 4)])
def test_the_held_is_pulled_six_times_as_hard_as_the_holder_and_harder_from_afar(dx, dy):
    scene = hooking_another(dx, dy)
    holder, held = scene.fighters
    scene.wait()
    pull = PULL_A_TICK / 11.9
    assert held.velocity == about((-1.5 * pull * dx, -1.5 * pull * dy - GRAVITY_A_TICK))
    assert holder.velocity == about((0.25 * pull * dx, 0.25 * pull * dy - GRAVITY_A_TICK))


@pytest.mark.parametrize(("dx", "dy", "pulled"), [(0.9, 1, False), (1.1, 1, True), (-1.3, 0, False), (0, 1.3, False)])
def test_a_fighter_held_close_is_not_pulled(dx, dy, pulled):
    scene = hooking_another(dx, dy)
    scene.wait()
    assert scene.fighter.hook == HOOK_ON_FIGHTER
    assert (scene.fighters[1].velocity != about((0, -GRAVITY_A_TICK))) == pulled


@pytest.mark.parametrize("way", [-1, 1])
@pytest.mark.parametrize(("before", "after"), [(22, 23.4), (30, 30)])
def test_the_held_is_pulled_up_to_the_hooks_speed_and_keeps_a_higher_one(way, before, after):
    scene = hooking_another(-8 * way, 0)
    held = scene.fighters[1].fling(before * way)
    scene.wait()
    assert held.vx == about(after * way)


def test_the_tip_follows_the_held_fighter():
    scene = hooking_another(8, 0)
    holder, held = scene.fighters
    scene.wait()
    held.stand(25, 16)
    scene.wait()
    assert holder.hook_tip == (25, 16)


def test_a_fighter_is_held_for_the_hold_time_and_then_left_alone():
    scene = hooking_another(8, 0, hook_hold_time=0.1)
    holder, held = scene.fighters
    scene.wait(0.1)
    assert holder.hook == HOOK_ON_FIGHTER
    speeds = holder.vx, held.vx
    scene.wait()
    assert holder.hook == HOOK_SPENT
    assert (holder.vx, held.vx) == speeds


def test_the_hook_lets_go_in_the_tick_that_the_held_fighter_dies():
    scene = hooking_another(8, 0)
    holder, held = scene.fighters
    scene.wait()
    held.fall_out()
    assert holder.hook == HOOK_SPENT


def test_the_hook_passes_where_a_dead_fighter_was():
    scene = DrawnMatch(field("..S..S", floor="#####.#####"), tuning=INSTANT)
    scene.fighters[1].fall_out()
    scene.fighter.stand(5.5, 2).point(270).hold(hook=True)
    scene.wait()
    assert not scene.seen(Did, feat="hook_fighter")
