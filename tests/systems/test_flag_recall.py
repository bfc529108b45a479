import pytest

from components.events import FlagChanged
from tests.rigs.arena import DrawnMatch

PITCH = """
    ########################################
    #......................................#
    #.R..r............................b..B.#
    ########################################
"""
RED_HOME = (2.5, 1.5)
BLUE_HOME = (37.5, 1.5)


def flag_match(**mode):
    return DrawnMatch(PITCH, teams=True, goal="captures", time_limit=0, **mode)


def take_both(scene):
    red, blue = scene.fighters
    red.stand(*BLUE_HOME)
    blue.stand(*RED_HOME)
    scene.wait()


def states(scene):
    return [flag.state for flag in scene.match.snapshot.flags]


def recalled(scene):
    return [event.team for event in scene.seen(FlagChanged, news="recalled")]


def test_both_flags_go_home_after_a_minute_however_the_carriers_run():
    scene = flag_match()
    take_both(scene)
    for second in range(59):
        for fighter in scene.fighters:
            fighter.stand(10 + second % 2 * 20, 1.5)
        scene.wait(1)
    assert scene.until(lambda: recalled(scene)) == pytest.approx(1)
    assert recalled(scene) == ["red", "blue"]
    assert states(scene) == ["home", "home"]
    assert scene.match.snapshot.score == {"red": 0, "blue": 0}


def test_the_last_fifteen_seconds_are_announced():
    scene = flag_match(flag_recall=20)
    take_both(scene)
    began = scene.match.snapshot.tick
    scene.wait(4.98)
    assert [flag.recall_at for flag in scene.match.snapshot.flags] == [0, 0]
    scene.wait()
    assert [flag.recall_at for flag in scene.match.snapshot.flags] == [began + 1000] * 2
    scene.wait(15)
    assert [flag.recall_at for flag in scene.match.snapshot.flags] == [0, 0]


def test_dropping_and_retaking_does_not_stop_the_clock():
    scene = flag_match(flag_recall=10)
    red, _ = scene.fighters
    take_both(scene)
    red.stand(20, 1.5)
    scene.wait(1)
    scene.change_side(red.player, "blue")
    scene.change_side(red.player, "red")
    scene.wait(3)
    assert states(scene) == ["carried", "dropped"]
    red.stand(20, 1.5)
    assert scene.until(lambda: recalled(scene)) == pytest.approx(6)
    assert recalled(scene) == ["red", "blue"]


def test_a_flag_that_is_retaken_the_moment_it_is_home_does_not_stop_the_clock():
    scene = DrawnMatch(PITCH.replace("r.", "rr"), teams=True, goal="captures", flag_recall=5)
    carrier, lurker, blue = scene.fighters
    carrier.stand(*BLUE_HOME)
    lurker.stand(*BLUE_HOME)
    blue.stand(*RED_HOME)
    carrier.hold(respawn=True)
    scene.wait(1)
    assert [flag.carrier for flag in scene.match.snapshot.flags] == [blue.player, lurker.player]
    scene.wait(4.02)
    assert recalled(scene) == ["red", "blue"]


def test_idle_carriers_on_the_stands_do_not_take_the_flags_again_until_they_have_stepped_away():
    scene = flag_match(flag_recall=2)
    red, _ = scene.fighters
    take_both(scene)
    scene.wait(5)
    assert states(scene) == ["home", "home"]
    red.stand(30, 1.5)
    scene.wait()
    red.stand(*BLUE_HOME)
    scene.wait()
    assert states(scene) == ["home", "carried"]


def test_a_stand_off_has_its_full_time_however_long_one_flag_was_away():
    scene = flag_match(flag_recall=5)
    scene.fighter.stand(*BLUE_HOME)
    scene.wait(4)
    take_both(scene)
    assert scene.until(lambda: recalled(scene)) == pytest.approx(5)


def test_the_end_of_a_stand_off_calls_off_the_recall():
    scene = flag_match(flag_recall=5)
    _, blue = scene.fighters
    take_both(scene)
    scene.wait(3)
    blue.hold(respawn=True)
    scene.wait(4)
    assert states(scene) == ["home", "carried"]


@pytest.mark.parametrize(("pace", "lost"), [(0, ["blue"]), (9.5, ["blue"]), (10.5, [])])
def test_a_lone_carrier_keeps_the_flag_only_by_moving_on(pace, lost):
    scene = flag_match(flag_recall=5)
    for second in range(7):
        scene.fighter.stand(BLUE_HOME[0] - second % 2 * pace, 1.5)
        scene.wait(1 if second < 5 else 0.5 * (not lost))
    scene.wait()
    assert recalled(scene) == lost


def test_a_lone_dropped_flag_keeps_its_own_time():
    scene = flag_match(flag_recall=2, flag_return=8)
    scene.fighter.stand(*BLUE_HOME)
    scene.wait()
    scene.fighter.stand(20, 1.5)
    scene.wait()
    scene.change_side(0, "blue")
    assert scene.until(lambda: states(scene) == ["home", "home"]) == pytest.approx(8)


def test_a_mode_can_turn_it_off():
    scene = flag_match(flag_recall=0)
    take_both(scene)
    scene.wait(70)
    assert states(scene) == ["carried", "carried"]


def test_nothing_is_recalled_once_the_match_is_over():
    scene = DrawnMatch(PITCH, teams=True, goal="captures", time_limit=1, sudden_death=False, flag_recall=2)
    take_both(scene)
    scene.wait(3)
    assert recalled(scene) == []
    assert [flag.recall_at for flag in scene.match.snapshot.flags] == [0, 0]
