import pytest

from game.client.play.results import ResultsScreen
from game.client.practice.drills.screen import DrillScreen
from game.client.practice.plan import PracticePlan
from game.client.practice.screen import PracticeScreen, start_practice
from game.client.replays.example_viewer import RUN_UP, ExampleViewer
from game.client.replays.takeover_screen import TakeoverScreen
from game.coaching.history import MatchHistory
from game.coaching.remarks import CoachMoment, CoachRemark, Stroke
from game.replay import library
from tests.rigs.arena import rules_for
from tests.rigs.replays import brawl, record

LEDGE = "..........\n" * 4 + ".S........\n###^^^^^^^\n##########"


@pytest.fixture
def theme():
    return "meadow"


@pytest.fixture
def results(driver, monkeypatch, theme):
    """Of a match in which the player ran into the spikes again and again."""
    monkeypatch.setattr("game.coaching.history.LEAST_SECONDS", 0)
    rules = rules_for(LEDGE, time_limit=6, respawn_time=1, sudden_death=False)
    themed = rules.map.model_copy(update={"theme": theme})
    start_practice(driver.app, PracticePlan(rules.model_copy(update={"map": themed})))
    driver.until(lambda: isinstance(driver.top, PracticeScreen))
    driver.down("D")
    driver.skip(9)
    assert isinstance(driver.top, ResultsScreen)
    return driver.top


def test_the_pages_tell_how_the_player_died_and_keep_the_match(driver, results):
    deaths = results.snapshot.players[0].deaths
    assert f"All {deaths} of your deaths came on spikes." in driver.text
    driver.click("Your figures")
    assert f"{deaths} deaths\nSpikes" in driver.text
    driver.click("Trends")
    assert "Play again to see a trend" in driver.text
    assert len(driver.app.progress.read(MatchHistory).matches) == 1


@pytest.mark.parametrize("theme", ["ironworks"])
def test_deadly_ground_has_the_name_that_its_theme_gives_it(driver, results):
    assert "You die on molten metal" in driver.text


def test_the_caption_and_the_bar_hide_nothing_of_an_example(driver):
    moment = next(snapshot for snapshot in brawl()[1][10:] if 0 in snapshot.fighters)
    x, y = moment.fighters[0].motion.position
    stroke = Stroke((x, y), (x + 2, y + 14), "Hook here", "right")
    remark = CoachRemark("hook", "Heading", "", [CoachMoment(moment.tick, "Words", (stroke,))], "swing")
    viewer = driver.show(ExampleViewer(driver.app, record(library.folder() / "match.gdreplay"), 0, remark))
    driver.skip(2)
    for place in (stroke.start, stroke.end):
        _, down = viewer.view.to_ui(*place)
        assert driver.rect("Again").bottom + 30 < down < driver.rect("Timeline").y - 50


def test_show_me_stops_on_the_moment_and_comes_back(driver, results):
    driver.click("Show me")
    viewer = driver.top
    assert isinstance(viewer, ExampleViewer)
    driver.press("N", "N", "N")
    driver.skip(6)
    assert viewer.session.paused
    assert viewer.session.snapshot.tick == viewer.example.tick
    assert 0 not in viewer.replay[viewer.session.frame + 1].fighters
    driver.press("T")
    driver.until(lambda: isinstance(driver.top, TakeoverScreen))
    assert viewer.example.tick - RUN_UP <= driver.top.session.snapshot.tick < viewer.example.tick - 10
    assert 0 in driver.top.session.snapshot.fighters
    driver.press("ESCAPE", "ESCAPE")
    assert driver.top is results


def test_practise_this_opens_the_drill_over_the_results(driver, results):
    driver.click("Practise this")
    driver.until(lambda: isinstance(driver.top, DrillScreen))
    assert driver.top.plan.drill.name == "spikes"
    driver.top.close()
    assert driver.top is results
