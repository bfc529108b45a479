import math

import pytest

from game.client.practice.training_room.plan import training_plan
from game.client.practice.training_room.screen import TrainingScreen, start_training

HALL = """\
tiles: |
  ......XXX#####......
  ....................
  ....................
  ....................
  .........S..........
  ####################
"""


@pytest.fixture
def screen(driver, tmp_path):
    (tmp_path / "hall.yaml").write_text(HALL)
    start_training(driver.app, training_plan(driver.app.content, str(tmp_path / "hall.yaml"), "none"))
    driver.until(lambda: isinstance(driver.top, TrainingScreen))
    return driver.top


def test_every_weapon_is_held_and_none_runs_out(driver, screen):
    driver.press("4", "MOUSE_LEFT")
    assert screen.session.snapshot.players[0].shots == 1
    assert screen.session.own_fighter.ammo == dict.fromkeys(driver.app.content.names("weapons"), -1)


def test_one_key_places_a_dummy_at_the_crosshair_and_takes_it_away(driver, screen):
    driver.point(*screen.view.to_ui(14.5, 1.5))
    driver.skip(1)
    driver.point(*screen.view.to_ui(14.5, 1.5))
    driver.press("G")
    assert screen.session.snapshot.fighters[1].motion.x == 14.5
    assert "Take it away" in driver.ui.texts
    driver.press("G")
    assert list(screen.session.snapshot.players) == [0]


def test_dummies_are_marked_and_never_fire(driver, screen):
    driver.press("G", "H", "C", "C")
    driver.skip(3)
    assert {signpost.player for signpost in screen.hud._landmarks.signposts} == {1, 2}
    assert screen.session.snapshot.players[1].shots == 0


def test_the_keys_can_be_rebound_and_bring_back_a_saved_position(driver, screen):
    driver.app.settings.bind("save_place", 0, "M")
    driver.down("D")
    driver.skip(0.3)
    assert "15.6" in driver.ui.texts
    driver.up("D")
    driver.skip(0.5)
    driver.press("M")
    saved = screen.session.own_fighter.motion.position
    driver.down("A")
    driver.skip(0.3)
    driver.up("A")
    driver.press("R")
    assert "M" in driver.ui.texts
    assert screen.session.own_fighter.motion.position == saved


@pytest.mark.parametrize(("degrees", "catch"), [(60, "holds"), (120, "slips"), (20, "slips"), (-90, "holds")])
def test_the_guide_tells_what_the_hook_would_meet(screen, degrees, catch):
    assert screen.guide.throw((9.5, 1.5), math.radians(degrees), reach=11.9).catch == catch


def test_the_guide_shows_a_throw_that_falls_short(screen):
    assert screen.guide.throw((9.5, 1.5), math.pi / 2, reach=3) == ("nothing", 3)


@pytest.mark.parametrize(("bots", "has_room"), [(6, True), (7, False)])
def test_bots_can_be_added_only_while_the_dummies_leave_room(driver, screen, bots, has_room):
    for _ in range(8):
        screen.keys.room.add_dummy()
    for _ in range(bots):
        screen.session.seat_bot(None, driver.app.content.seat("dummy"))
    driver.press("ESCAPE")
    driver.click("Bots and teams")
    assert ("Add a bot" in driver.widgets) == has_room
