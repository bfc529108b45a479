import pytest

from game.client.practice.trials.choice import TrialChoice, record_book
from game.client.practice.trials.menu import TrialsScreen
from game.client.practice.trials.screen import TrialScreen
from game.trials.ghost import Ghost
from tests.rigs.trials import TRACK


@pytest.fixture
def track(home):
    path = home / "mods/mine/maps/track.yaml"
    path.parent.mkdir(parents=True)
    path.write_text(TRACK)
    return path


@pytest.fixture
def screen(driver, track):
    TrialChoice("track").remember(driver.app.settings)
    driver.show(TrialsScreen(driver.app))
    driver.click("Start")
    driver.until(lambda: isinstance(driver.top, TrialScreen) and not driver.top.session.rivals.is_seeking_par)
    return driver.top


def run(driver, dawdling=0.0):
    driver.press("D")
    driver.skip(dawdling)
    driver.down("D")
    driver.skip(2)
    driver.up("D")


def test_a_first_run_is_against_a_bots_ghost_and_the_next_against_your_own_too(driver, screen):
    assert "Par · Gibbon" in driver.text
    run(driver, dawdling=1)
    assert "Your first time" in driver.text
    driver.press("R")
    assert [drawer.name for drawer in screen.ghosts.drawers] == ["Gibbon", "Your best"]
    run(driver, dawdling=0.2)
    assert "New best!" in driver.text
    assert "-0.80" in driver.ui.texts


def test_a_retry_keeps_the_scene_and_held_keys_do_not_start_the_clock(driver, screen):
    driver.down("D")
    driver.press("SPACE")
    driver.skip(0.3)
    driver.press("R")
    driver.skip(0.3)
    assert driver.top is screen
    assert screen.session.run.state == "ready"


def test_the_pause_screen_retries_in_the_crest_that_the_player_wears(driver, screen):
    driver.app.settings.crest = "crest_helmet"
    run(driver)
    driver.press("ESCAPE")
    driver.skip(1)
    driver.click("Retry")
    assert driver.top is screen
    assert screen.session.run.state == "ready"
    assert screen.session.snapshot.players[0].crest == "crest_helmet"


def test_the_arrows_choose_a_map_as_soon_as_the_list_opens(driver):
    menu = driver.show(TrialsScreen(driver.app))
    first = menu.choice.map
    driver.press("DOWN")
    assert menu.choice.map != first


def test_ghosts_can_be_hidden_with_a_rebound_key(driver, screen):
    driver.app.settings.bind("guides", 0, "M")
    driver.press("M")
    assert "M" in driver.ui.texts
    assert screen.ghosts.drawers == []


def test_beating_par_is_saved_at_once_and_shown_in_the_list(driver, screen):
    rivals = screen.session.rivals
    slow = Ghost((400, 500), rivals.pace.ghost.table[[0] * 501])
    rivals.pace = rivals.pace._replace(ghost=slow)
    run(driver)
    [best] = record_book(driver.app).bests().values()
    assert "gibbon" in best.beaten
    screen.close()
    driver.frames(20)
    assert "Your best, of 1 run" in driver.text


def test_saving_the_map_keeps_the_record_for_a_new_theme_and_sets_it_aside_for_new_ground(driver, screen, track):
    run(driver)
    track.write_text(TRACK.replace("meadow", "frost"))
    driver.until(lambda: screen.session.rules.map.theme == "frost")
    assert screen.session.rivals.best is not None
    track.write_text(TRACK.replace("####\n", "###X\n"))
    driver.until(lambda: screen.session.rivals.best is None)
    screen.close()
    driver.frames(20)
    assert "set on another version" in " ".join(driver.ui.texts)
