import pytest

from game.client.practice.drills.choosing import DrillsScreen
from game.client.practice.drills.results import DrillResultsScreen
from game.client.practice.drills.screen import DrillScreen
from game.drills.scores import DrillScores
from tests.rigs.drills import write_drill


@pytest.fixture
def run(driver):
    write_drill()
    driver.app.reload_content()
    driver.show(DrillsScreen(driver.app))
    driver.click("Hop")
    driver.until(lambda: isinstance(driver.top, DrillScreen))
    return driver.top


def play_out(driver, jumps):
    for _ in range(jumps):
        driver.press("SPACE")
        driver.skip(0.8)
    driver.skip(4)
    assert isinstance(driver.top, DrillResultsScreen)


def test_the_score_runs_on_screen(driver, run):
    driver.press("SPACE")
    driver.frames(2)
    assert {"10", "+10"} <= set(driver.ui.texts)


def test_a_retry_from_the_results_beats_the_best_and_the_list_shows_it(driver, run):
    play_out(driver, jumps=1)
    assert {"No medal", "Your first score", "10 more for bronze"} <= set(driver.ui.texts)
    driver.press("R")
    assert "Best 10" in driver.ui.texts
    play_out(driver, jumps=2)
    assert {"Bronze: as good as Casual", "New best, by 10!", "Last run: up 10"} <= set(driver.ui.texts)
    driver.press("ESCAPE")
    assert "Best 20 in 2 runs" in driver.ui.texts


def test_a_run_that_is_given_up_is_not_kept_and_the_next_starts_from_nothing(driver, run):
    driver.press("SPACE", "R")
    assert run not in driver.app.screens
    assert driver.top.scorer.score == 0
    assert driver.app.progress.read(DrillScores).logs == {}


def test_the_way_that_is_held_through_a_retry_stays_held_until_it_is_let_go(driver, run):
    driver.down("D")
    driver.press("R")
    assert driver.top.controls.holds("right")
    driver.up("D")
    assert not driver.top.controls.holds("right")


def test_time_cannot_be_slowed_and_the_pause_screen_does_not_offer_it(driver, run):
    driver.press("F8", "ESCAPE")
    assert run.session.speed == 1
    assert "Freeze, step, slow" not in driver.ui.texts


def test_the_results_lead_on_to_the_next_drill(driver, run):
    play_out(driver, jumps=0)
    driver.click("Next: Flick")
    driver.until(lambda: isinstance(driver.top, DrillScreen))
    assert driver.top.plan.drill.name == "flick"
