"""Modes of random rules in the window: the match, its results and its replay."""

import pytest

from game.client.play.results import ResultsScreen
from game.client.practice.drills.results import DrillResultsScreen
from game.client.practice.drills.screen import open_drill
from game.client.practice.plan import PracticePlan
from game.client.practice.screen import PracticeScreen, start_practice
from game.client.replays.viewer import ReplayViewer
from game.content import dump_yaml
from game.drills.scores import DrillScores
from game.replay import library
from tests.rigs.drills import write_drill
from tests.rigs.fuzzing import dice_for, rounds
from tests.rigs.random_modes import YARD, ModeWriter, random_play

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


@pytest.mark.fuzz
@pytest.mark.parametrize("seed", rounds(2))
def test_a_drill_and_its_results(driver, title, seed):
    mode = ModeWriter(driver.app.content, dice_for(f"drill {seed}")).mode(runaways=1)
    drill = mode | {"map": {"tiles": YARD}, "time_limit": 2, "countdown": 0, "medals": {"bronze": 1}}
    open_drill(driver.app, str(write_drill(dump_yaml(drill))))
    driver.until(lambda: isinstance(driver.top, DrillResultsScreen), seconds=60, dt=0.1)
    assert driver.app.progress.read(DrillScores).log_of(driver.top.scorer.drill).runs == 1
