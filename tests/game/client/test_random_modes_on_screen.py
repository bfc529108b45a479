"""Modes of random rules in the window: the match, its results and its replay."""

import pytest

from game.client.play.results import ResultsScreen
from game.client.practice.plan import PracticePlan
from game.client.practice.screen import PracticeScreen, start_practice
from game.client.replays.viewer import ReplayViewer
from game.replay import library
from tests.rigs.fuzzing import dice_for, rounds
from tests.rigs.random_modes import random_play

SECONDS = 4


@pytest.mark.fuzz
@pytest.mark.parametrize("seed", rounds(2))
def test_a_match_its_results_and_its_replay(driver, title, seed):
    app = driver.app
    rules = random_play(app.content, dice_for(f"window {seed}")).with_mode(time_limit=SECONDS, sudden_death=False)
    start_practice(app, PracticePlan(rules, (app.content.seat("regular"),) * 2, seed=seed))
    driver.until(lambda: isinstance(driver.top, PracticeScreen))
    driver.press("B")
    driver.down("TAB")
    driver.until(lambda: isinstance(driver.top, ResultsScreen), dt=0.1)
    driver.skip(2)
    for page in ("Your figures", "Trends"):
        driver.click(page)
    app.remove(app.screens[1])
    for replay in library.folder().glob("*.gdreplay"):
        driver.show(ReplayViewer(app, replay))
        driver.frames(10 * SECONDS, dt=0.1)
        assert isinstance(driver.top, ReplayViewer)
