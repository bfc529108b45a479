import pytest

from game.circuit.record import CircuitRecord
from game.coaching.identity import is_known
from game.coaching.profiles import add_match, load_profile, profile_files, profile_path
from game.progress import ProgressStore


def test_profiles_are_viewed_and_erased_from_the_menu(driver, title):
    add_match("Player", {"dodge": {"up": 9, "away": 1}}, {}, 2.6)
    add_match("Zoë", {}, {}, None)
    profile_path("Zoë").write_text("{")
    driver.open_entry("Profiles")
    assert {"When shot at, you jumped", "9 of 10", "Now 2.6 (Regular)", "(damaged)"} <= set(driver.ui.texts)
    driver.click("Erase")
    driver.press("ENTER")  # the safe answer is the default
    assert load_profile("Player").matches == 1
    for _ in range(2):
        driver.click("Erase")
        driver.click("Erase")
    assert "No profiles yet" in driver.text
    assert not list(profile_files())


def test_an_even_match_ends_with_the_players_level_and_keeps_it(driver, title, monkeypatch):
    from game.client.play.results import ResultsScreen
    from game.client.practice.plan import PracticePlan
    from game.client.practice.screen import PracticeScreen, start_practice
    from tests.rigs.arena import rules_for

    monkeypatch.setattr("game.coaching.coach.LEAST_PLAY", 0)
    rules = rules_for("........\n.S....S.\n########", health=10, score_limit=1)
    start_practice(driver.app, PracticePlan(rules, (driver.app.content.seat("casual"),), even=True))
    driver.until(lambda: isinstance(driver.top, PracticeScreen))
    driver.until(lambda: isinstance(driver.top, ResultsScreen), dt=0.1)
    assert "Your level is 0.4 (Newcomer), down 0.6." in driver.text
    assert load_profile("Player").levels == [0.4]


def win_a_cup(driver):
    add_match("Player", {}, {}, 2.6)
    with driver.app.progress.changing(CircuitRecord) as record:
        record.cups.append("acorn")


@pytest.mark.parametrize(
    ("screen", "answer", "holder", "other"),
    [("Join", "Keep my progress", "Ann", "Player"), ("Settings", "New player", "Player", "Ann")],
)
def test_a_player_who_changes_name_says_whose_the_progress_is(driver, title, screen, answer, holder, other):
    win_a_cup(driver)
    driver.open_entry(screen)
    driver.app.settings.name = "Ann"
    driver.press("ESCAPE")
    driver.click(answer)
    assert load_profile(holder).name == holder
    assert load_profile(holder).levels == [2.6]
    assert ProgressStore(holder, pytest.fail).read(CircuitRecord).cups == ["acorn"]
    assert not is_known(other)


@pytest.mark.parametrize(("answer", "cups"), [("Erase", ["acorn"]), ("Erase all", [])])
def test_progress_is_erased_only_when_that_is_asked_for(driver, title, answer, cups):
    win_a_cup(driver)
    driver.open_entry("Profiles")
    driver.click("Erase")
    driver.click(answer)
    assert driver.app.progress.read(CircuitRecord).cups == cups
