"""Taking, carrying, dropping and returning a flag."""

import pytest

from components.events import FlagChanged
from components.things import FlagView
from tests.rigs.arena import GROUND, DrawnMatch, about, field

ROW = "..r...R.....................B....b"
RED_HOME = 6.5
BLUE_HOME = 28.5
FLAG_RADIUS = 0.4
CTF = {"teams": True, "goal": "captures"}


def visit(scene, fighter, x, y=GROUND):
    fighter.stand(x, y)
    scene.wait()


def carrying(picture=None, **mode):
    """Red has the blue flag."""
    scene = DrawnMatch(picture or field(ROW), **CTF, **mode)
    visit(scene, scene.fighter, BLUE_HOME)
    return scene


def dropped_at(x, y, picture=None, velocity=(0, 0), **mode):
    """Red had the blue flag, and has left the match there."""
    scene = carrying(picture, tuning={"air_friction": 0}, **mode)
    scene.fighter.stand(x, y).fling(*velocity)
    scene.wait()
    scene.leave(scene.fighter)
    return scene


def test_the_flags_begin_at_home_with_red_first():
    scene = DrawnMatch(field("..b...B.....................R....r"), **CTF)
    assert scene.snapshot.flags == (FlagView("red", 28.5, 1.5, "home", None), FlagView("blue", 6.5, 1.5, "home", None))


def test_flags_on_the_map_are_not_raised_in_a_match_for_kills():
    assert DrawnMatch(field(ROW), teams=True).snapshot.flags == ()


def test_taking_a_flag_ends_spawn_protection():
    scene = carrying(spawn_protection=5, weapons=["laser"])
    red, blue = scene.fighters
    assert not red.protected
    blue.point(180).tap("fire")
    scene.wait()
    assert red.health == 50


def test_touching_ones_own_flag_at_home_changes_nothing():
    scene = DrawnMatch(field(ROW), spawn_protection=5, **CTF)
    visit(scene, scene.fighter, RED_HOME)
    assert scene.fighter.protected
    assert not scene.seen(FlagChanged)


def test_a_flag_is_taken_once_and_follows_its_carrier():
    scene = carrying()
    scene.wait()
    visit(scene, scene.fighter, 20, 8)
    assert scene.only(FlagChanged) == FlagChanged("blue", "taken", 0, BLUE_HOME, 1.5)
    assert scene.flag("blue") == FlagView("blue", *scene.fighter.position, "carried", 0)


@pytest.mark.parametrize(("step", "state"), [("=", "home"), ("#", "dropped")])
def test_a_flag_in_reach_is_not_touched_through_the_corner_of_a_wall(step, state):
    scene = dropped_at(15.45, GROUND + 1, field(ROW[:15] + step + ROW[16:]))
    scene.wait(0.4)
    (blue,) = scene.fighters
    visit(scene, blue, 14.5625, 1.57)
    assert scene.flag("blue").state == state


def test_no_touch_takes_a_flag_from_its_carrier():
    scene = carrying()
    red, blue = scene.fighters
    for fighter in (red, blue, scene.join(team="red")):
        fighter.stand(20, GROUND)
    scene.wait(0.04)
    assert scene.flag("blue").carrier == 0


def test_no_flag_is_taken_in_the_countdown():
    scene = carrying(countdown=1)
    assert scene.flag("blue").state == "home"


def test_no_flag_is_taken_once_the_match_is_over():
    scene = carrying(time_limit=0.02, sudden_death=False)
    assert scene.flag("blue").state == "home"


def test_a_capture_is_told_and_scored_and_sends_the_flag_home():
    scene = carrying()
    visit(scene, scene.fighter, RED_HOME)
    assert scene.only(FlagChanged, news="captured") == FlagChanged("blue", "captured", 0, RED_HOME, GROUND)
    assert scene.flag("blue") == FlagView("blue", BLUE_HOME, 1.5, "home", None)
    assert scene.snapshot.score == {"red": 1, "blue": 0}


def test_a_team_mate_at_home_captures_nothing_for_the_carrier():
    scene = carrying()
    visit(scene, scene.join(team="red"), RED_HOME)
    assert scene.flag("blue").state == "carried"


def test_a_kill_scores_nothing_for_the_side():
    scene = carrying(health=10, weapons=["laser"])
    scene.fighter.tap("fire")
    scene.wait()
    assert scene.fighter.kills == 1
    assert scene.snapshot.score == {"red": 0, "blue": 0}


def test_a_carrier_who_is_killed_drops_the_flag_there():
    scene = carrying(health=10, weapons=["laser"])
    red, blue = scene.fighters
    visit(scene, red, 20)
    blue.point(180).tap("fire")
    scene.wait()
    assert scene.only(FlagChanged, news="dropped") == FlagChanged("blue", "dropped", 0, 20, GROUND)
    assert scene.flag("blue") == FlagView("blue", 20, GROUND, "dropped", None)


def test_a_dropped_flag_keeps_three_tenths_of_its_carriers_speed_and_falls_as_fighters_do():
    scene = dropped_at(15, 10, velocity=(20, 20.78))
    start = scene.flag("blue")
    scene.wait(0.2)
    flag = scene.flag("blue")
    assert (flag.x - start.x, flag.y - start.y) == about((1.2, 1.2 - 0.7))


@pytest.mark.parametrize("drop", [4, 4.5, 5, 5.5, 6])
def test_a_dropped_flag_bounces_with_four_tenths_of_its_speed(drop):
    scene = dropped_at(15, 1 + FLAG_RADIUS + drop)
    scene.until(lambda: scene.flag("blue").y < 1.5)
    scene.wait(0.2)
    assert scene.flag("blue").y == about(1 + FLAG_RADIUS + drop * 0.4**2, within=0.35)


def test_a_flag_thrown_up_through_a_platform_lands_on_it():
    scene = dropped_at(15, 2, field("." * 12 + "======", ".", ROW), velocity=(0, 50))
    scene.wait(1.2)
    assert scene.flag("blue").y == about(4 + FLAG_RADIUS)


def test_a_flag_dropped_just_under_a_platform_falls_to_the_floor():
    scene = dropped_at(15, 3.6, field("." * 12 + "======", ".", ROW))
    scene.wait(0.8)
    assert scene.flag("blue").y == about(1 + FLAG_RADIUS, within=0.05)


def test_a_dropped_flag_is_taken_up_again_by_an_enemy_and_no_longer_goes_home():
    scene = dropped_at(15, GROUND, flag_return=1)
    second = scene.join(team="red")
    visit(scene, second, 15)
    scene.wait(1)
    assert scene.flag("blue") == FlagView("blue", 15, GROUND, "carried", second.player)


def test_a_flag_can_be_dropped_again_after_it_has_gone_home():
    scene = dropped_at(15, GROUND)
    (blue,) = scene.fighters
    visit(scene, blue, 15)
    second = scene.join(team="red")
    visit(scene, second, BLUE_HOME)
    visit(scene, second, 10)
    scene.leave(second)
    scene.wait(0.1)
    assert scene.flag("blue").x == about(10)


def test_a_friends_touch_returns_a_dropped_flag():
    scene = dropped_at(15, GROUND)
    (blue,) = scene.fighters
    visit(scene, blue, 15)
    assert scene.only(FlagChanged, news="returned") == FlagChanged("blue", "returned", 1, 15, about(GROUND))
    assert scene.flag("blue") == FlagView("blue", BLUE_HOME, 1.5, "home", None)
    assert blue.captures == 0


def test_a_flag_that_lies_too_long_is_returned_by_no_one():
    scene = dropped_at(15, GROUND, flag_return=1)
    assert scene.until(lambda: scene.flag("blue").state == "home") == pytest.approx(1)
    assert scene.only(FlagChanged, news="returned").by is None


def test_a_flag_goes_home_as_it_leaves_the_bottom_of_the_map():
    scene = dropped_at(15.5, GROUND, field(ROW, floor="#" * 14 + "..." + "#" * 23))
    scene.until(lambda: scene.flag("blue").state == "home")
    assert -0.3 < scene.only(FlagChanged, news="returned").y < 0


@pytest.mark.parametrize(("x", "y"), [(0.5, GROUND), (39.5, 21.5)])
def test_a_flag_in_a_corner_of_the_map_is_not_lost(x, y):
    scene = dropped_at(x, y)
    scene.wait(0.1)
    assert scene.flag("blue").state == "dropped"


def test_a_flag_goes_home_from_a_deadly_tile_on_the_floor():
    scene = dropped_at(15.5, 2.5, field(ROW[:15] + "^" + ROW[16:]))
    assert scene.until(lambda: scene.flag("blue").state == "home") == about(0.16)


def test_two_dropped_flags_pass_through_each_other():
    scene = carrying()
    red, blue = scene.fighters
    visit(scene, blue, RED_HOME)
    red.stand(15, GROUND)
    visit(scene, blue, 15, 3)
    scene.leave(red)
    scene.leave(blue)
    scene.wait(0.8)
    assert [(flag.x, flag.y) for flag in scene.snapshot.flags] == [about((15, 1 + FLAG_RADIUS), within=0.05)] * 2
