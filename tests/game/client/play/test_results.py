import pytest

from game.client.play.results import ResultsScreen
from game.replay import library
from tests.rigs.bots import hall

HALL = hall("..S....S..")


def tap_through_the_end(driver, place, gap):
    for _ in range(round(5 / gap)):
        driver.press(place)
        driver.frames(round(gap / 0.25), dt=0.25)


@pytest.mark.parametrize(("place", "gap"), [("SPACE", 0.25), ("SPACE", 1), ("MOUSE_LEFT", 0.25), ("ENTER", 0.25)])
def test_the_results_stay_while_a_control_is_tapped(driver, practise, place, gap):
    driver.app.settings.bind("dash", 1, "ENTER")
    match = practise(HALL, time_limit=1, sudden_death=False)
    driver.point(driver.ui.stage.right - 100, driver.ui.stage.bottom - 50)
    tap_through_the_end(driver, place, gap)
    assert isinstance(driver.top, ResultsScreen)
    assert driver.top.match is match


def test_the_place_that_was_fired_at_is_a_button_once_the_controls_rest(driver, practise):
    match = practise(HALL, time_limit=1, sudden_death=False)
    driver.point(driver.ui.stage.right - 100, driver.ui.stage.bottom - 50)
    tap_through_the_end(driver, "MOUSE_LEFT", 0.25)
    driver.skip(1)
    driver.press("MOUSE_LEFT")
    assert match not in driver.app.screens


def test_a_menu_that_the_player_asks_for_answers_at_once(driver, practise):
    match = practise(HALL)
    driver.press("MOUSE_LEFT", "P")
    driver.click("Resume")
    assert driver.top is match


def test_enter_starts_the_rematch(driver, practise):
    match = practise(HALL, time_limit=1, sudden_death=False)
    driver.skip(3)
    driver.press("ENTER")
    assert match not in driver.app.screens


def test_restarting_free_practice_costs_no_match_its_replay(driver, practise):
    practise(HALL, time_limit=4, sudden_death=False)
    driver.skip(6)
    (match,) = library.saved()
    driver.click("Menu")
    practise(HALL, free=True)
    for _ in range(21):
        driver.skip(3.2)
        driver.press("R")
    assert match.exists()
    assert len(list(library.folder().glob("*-scrap.*"))) == 20


def test_the_player_is_told_when_a_match_is_cleared_away(driver, practise, monkeypatch):
    monkeypatch.setattr(
        library, "MATCHES", library.MATCHES._replace(allowance=library.MATCHES.allowance._replace(size=1))
    )
    practise(HALL, time_limit=4, sudden_death=False)
    for _ in range(2):
        driver.skip(6)
        driver.click("Rematch")
    assert "the oldest was deleted" in driver.text
