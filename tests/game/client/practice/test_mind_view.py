import pytest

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
