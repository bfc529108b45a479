import pytest

from game.client.replays.takeover_screen import TakeoverScreen
from game.client.replays.viewer import ReplayViewer
from game.replay import library
from tests.rigs.replays import brawl, record


@pytest.fixture
def viewer(driver):
    viewer = driver.show(ReplayViewer(driver.app, record(library.folder() / "match.gdreplay", viewer=0)))
    driver.press("SPACE", "HOME")
    return viewer


def test_time_waits_for_the_player_and_one_key_goes_back_to_the_moment(driver, viewer):
    viewer.seek(20)
    driver.press("T")
    driver.until(lambda: isinstance(driver.top, TakeoverScreen))
    session = driver.top.session
    moment = brawl()[1][20]
    driver.skip(0.2)
    assert session.snapshot.tick == moment.tick
    assert "A regular bot plays for Bo, Cy, Di." in driver.text
    driver.down("D")
    driver.skip(0.2)
    assert session.snapshot.fighters[0].command.move == 1
    driver.press("R")
    assert session.snapshot.tick == moment.tick
    assert session.snapshot.fighters[0].motion.position == moment.fighters[0].motion.position
    driver.press("ESCAPE")
    assert driver.top is viewer
    assert library.saved() == [viewer.replay.path]


def test_one_who_is_dead_is_taken_over_before_that_death(driver, viewer):
    viewer.seek([snapshot.players[0].deaths for snapshot in brawl()[1]].index(2))
    driver.press("T")
    driver.until(lambda: isinstance(driver.top, TakeoverScreen))
    snapshot = driver.top.session.snapshot
    assert 0 in snapshot.fighters
    assert snapshot.players[0].deaths == 1


def test_a_refusal_is_explained(driver, viewer):
    driver.press("END", "T")
    assert "The match is over here." in driver.text


def test_x_goes_to_just_before_each_death_in_turn(driver, viewer):
    tallies = [snapshot.players[0].deaths for snapshot in brawl()[1]]
    driver.press("X", "X")
    assert viewer.session.frame == max(tallies.index(2) - 150, 0)


def test_the_keys_that_were_down_are_lit(viewer):
    frame, command = next(
        (frame, command)
        for frame, snapshot in enumerate(brawl()[1])
        if 0 in snapshot.fighters and (command := snapshot.fighters[0].command).move < 0 and command.hook & 1
    )
    lit = viewer.inputs.lit(command, frame)
    assert {"left", "hook"} <= lit
    assert "right" not in lit
