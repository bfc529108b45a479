import threading

import pytest

from game.client.play.results import ResultsScreen
from game.client.practice import clone_card
from game.client.practice.screen import PracticeScreen
from game.client.shell.progress import ProgressScreen
from game.clone.bot_file import Clone
from tests.rigs.bots import hall


def test_the_clone_button_says_how_much_more_play_is_needed(driver, practise, monkeypatch):
    toasts = []
    monkeypatch.setattr(driver.app, "toast", lambda text, bad=False: toasts.append(text))
    practise(hall("..S....S.."), time_limit=4, sudden_death=False)
    driver.until(lambda: isinstance(driver.top, ResultsScreen))
    driver.click("Clone me")
    assert isinstance(driver.top, ProgressScreen)
    assert driver.top.job.wait(120)
    driver.until(lambda: toasts)
    assert toasts[0].endswith("play 86 s more.")


@pytest.fixture
def fitting(driver, practise, monkeypatch):
    """Presses Clone me. The fitting ends when the returned event is set."""
    done = threading.Event()

    def fit_in_subprocess(player, mods, report):
        done.wait(60)
        return Clone(player, "casual", {})

    monkeypatch.setattr(clone_card, "fit_in_subprocess", fit_in_subprocess)
    practise(hall("..S....S.."), time_limit=1, sudden_death=False)
    driver.skip(3)
    driver.click("Clone me")
    return done


def test_a_clone_that_was_waited_for_joins_the_bots_and_has_a_card(driver, fitting):
    fitting.set()
    driver.until(lambda: "Meet Player clone" in driver.text)
    assert "player_clone" in driver.app.content.names("bots")
    driver.click("Later")
    assert isinstance(driver.top, ResultsScreen)


def test_fight_it_now_is_a_duel_in_place_of_the_last_match(driver, fitting):
    fitting.set()
    driver.until(lambda: "Fight it now" in driver.widgets)
    driver.click("Fight it now")
    driver.until(lambda: isinstance(driver.top, PracticeScreen))
    assert [line.bot for line in driver.top.session.snapshot.players.values()] == ["", "player_clone"]
    assert driver.app.screens == [driver.top]


def test_escape_cancels_cloning_and_nothing_is_written(driver, fitting, home):
    job = driver.top.job
    driver.press("ESCAPE")
    fitting.set()
    job.wait()
    driver.frames(3)
    assert isinstance(driver.top, ResultsScreen)
    assert not (home / "mods").exists()
