import pytest

from game.client.practice.mind_view import MindView
from tests.rigs.arena import field
from tests.rigs.bots import hall

ROOM = hall(".S.....+....S......S.")


def test_the_key_shows_a_bots_mind_and_hides_it_again(driver, practise):
    practise(ROOM, bots=["regular"])
    driver.frames(40)
    driver.press("B")
    assert {"root > goals > kill", "Target", "target", "Player"} <= set(driver.ui.texts)
    driver.press("B")
    assert "Target" not in driver.ui.texts


def test_it_makes_way_for_the_scoreboard(driver, practise):
    practise(ROOM, bots=["regular"])
    driver.press("B")
    driver.down("TAB")
    driver.frames()
    assert "Kills" in driver.ui.texts
    assert "Doing" not in driver.ui.texts
    driver.up("TAB")
    driver.frames()
    assert "Doing" in driver.ui.texts


def test_a_spectator_steps_through_the_bots_and_the_camera_follows(driver, practise):
    screen = practise(ROOM, bots=["classic", "parrot"], side="spectate")
    driver.press("B")
    assert "fsm" in driver.ui.texts
    driver.press("N")
    assert "mirror" in driver.ui.texts
    assert screen.following == 1


@pytest.mark.parametrize("leaves", [False, True])
def test_it_outlasts_the_bots_death_or_removal(driver, practise, leaves):
    screen = practise(ROOM, bots=["dummy", "runner"], side="spectate", health=10)
    driver.press("B")
    if leaves:
        screen.session.seat_bot(0, None)
        driver.frames(2)
        assert "Runner" in driver.ui.texts
        assert "Doing" in driver.ui.texts
    else:
        driver.until(lambda: "waiting to spawn" in driver.ui.texts)


def test_with_no_bot_it_says_so(driver, practise):
    practise(ROOM)
    driver.press("B")
    assert "no bot" in driver.text


def test_the_panel_never_hides_its_bot(driver, practise):
    screen = practise(field("." * 30 + "S" + "." * 29, floor="#" * 60), bots=["dummy"])
    screen.session.match.place(0, 30.5, 1.5)
    driver.press("B")
    view = next(addon for addon in screen.addons if isinstance(addon, MindView))
    for x in (45, 47, 15, 13, 30, 46):
        screen.session.match.place(1, x, 1.5)
        driver.frames(3)
        assert "Doing" in driver.ui.texts
        assert not view.panel_box.holds(*screen.view.to_ui(x, 1.5))


def test_the_keys_shown_are_those_that_the_bot_presses(driver, practise):
    screen = practise(ROOM, bots=["regular"])
    driver.press("B")
    moves = set()
    for _ in range(25):
        driver.skip(0.1)
        if fighter := screen.session.snapshot.fighters.get(1):
            shown = driver.ui.texts[driver.ui.texts.index("Keys") + 1]
            assert ("right" in shown) - ("left" in shown) == fighter.command.move
            moves.add(fighter.command.move)
    assert moves - {0}
