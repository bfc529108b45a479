"""What the window shows of slow work, and that Escape ends it."""

from game.client.practice.plan import PracticePlan
from game.client.practice.screen import PracticeScreen, start_practice
from game.client.shell.progress import ProgressScreen
from game.client.shell.screen import Screen
from tests.rigs.arena import rules_for
from tests.rigs.replays import ARENA


def start_slowly(driver):
    start_practice(driver.app, PracticePlan(rules_for(ARENA), (driver.app.content.seat("dummy"),)))
    driver.until(lambda: "40%" in driver.text)


def test_the_bar_says_that_the_bots_are_learning_and_how_far_they_are(driver, slow_learning):
    start_slowly(driver)
    assert "The bots are learning" in driver.text
    assert "ompil" not in driver.text
    slow_learning.finish()
    driver.until(lambda: isinstance(driver.top, PracticeScreen))


def test_escape_calls_the_learning_off(driver, slow_learning):
    start_slowly(driver)
    driver.press("ESCAPE")
    assert driver.top is None
    assert slow_learning.given_up.wait(60)


def test_a_job_hands_over_its_result(driver):
    beneath = driver.show(Screen(driver.app))
    results = []
    driver.show(ProgressScreen(driver.app, "Adding", lambda report: 2 + 2, results.append))
    driver.until(lambda: driver.top is beneath)
    assert results == [4]
