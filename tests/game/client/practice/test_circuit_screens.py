import pytest

from components.colours import ALIKE, colour_gap
from game.circuit.record import CircuitRecord
from game.client.play.results import ResultsScreen
from game.client.practice.bot_cards import card_looks
from game.client.practice.circuit.match import StageScreen
from game.client.practice.circuit.prize import PrizeScreen
from game.client.practice.circuit.screen import CircuitScreen
from game.client.practice.clone_card import CloneCard
from game.client.shell.settings import Settings
from game.clone.bot_file import Clone
from game.coaching.levels import RUNGS
from game.content.mods import personal_mod

FILES = {
    "maps/cell.yaml": "tiles: |\n  #......#\n  #S....S#\n  ########",
    "modes/frail.yaml": "{extends: dm, health: 10, countdown: 0, spawn_protection: 0}",
    "cups/tin.yaml": "{prize: crest_helmet, stages: {one: {map: cell, mode: frail, score_limit: 1, %s}}}",
}


@pytest.fixture
def tin_cup(driver):
    def open_with(rival):
        for name, text in FILES.items():
            (path := personal_mod() / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text.replace("%s", rival))
        circuit = driver.show(CircuitScreen(driver.app))
        driver.ui.focus("Cup tin")
        driver.press("ENTER")
        return circuit

    return open_with


def fight(driver, button="Fight"):
    driver.click(button)
    driver.until(lambda: isinstance(driver.top, StageScreen))
    return driver.top


def await_results(driver):
    driver.until(lambda: isinstance(driver.top, ResultsScreen) and not driver.app.trigger_guard.armed, dt=0.2)


def test_a_win_is_saved_and_the_cups_crest_is_worn_in_the_next_match(driver, tin_cup):
    circuit = tin_cup("opponents: dummy")
    match = fight(driver).session.match
    match.place(0, 2, 1.5)
    match.place(1, 4, 1.5)
    driver.point(driver.ui.screen.right, driver.ui.screen.cy)
    driver.press("MOUSE_LEFT")
    await_results(driver)
    driver.click("Continue")
    assert isinstance(driver.top, PrizeScreen)
    driver.click("Wear it")
    assert driver.top is circuit
    assert driver.app.progress.read(CircuitRecord).stages["tin/one"].stars == ["win", "margin", "deaths"]
    assert fight(driver).session.snapshot.players[0].crest == "crest_helmet"


def test_a_loss_is_counted_and_a_match_that_is_left_is_not(driver, tin_cup):
    tin_cup("opponents: classic")
    fight(driver)
    await_results(driver)
    driver.click("Try again")
    driver.top.close()
    record = driver.app.progress.read(CircuitRecord)
    assert record.stages["tin/one"].plays == 1
    assert record.cups == []


def test_a_closed_stage_cannot_be_started(driver):
    circuit = driver.show(CircuitScreen(driver.app))
    driver.click("Stage hare")
    driver.click("Stage hare")
    assert driver.top is circuit
    assert "Fight" not in driver.widgets


def test_a_player_with_no_clone_is_cloned_on_the_way_in(driver, tin_cup, monkeypatch):
    clone = Clone("Player", "rookie", {})
    monkeypatch.setattr("game.client.practice.clone_card.fit_in_subprocess", lambda *_: clone)
    driver.app.settings.crest = "crest_shell"
    tin_cup("clone: true, clone_lines: {start: Hello me.}")
    assert "Clone me and fight" in driver.ui.texts
    assert "Hello me." in driver.text
    driver.click("Fight")
    driver.until(lambda: isinstance(driver.top, CloneCard))
    screen = fight(driver, "Fight it now")
    assert screen.session.snapshot.players[1].name == "Player clone"
    assert screen.session.snapshot.players[1].crest == "crest_shell"
    assert screen.session.match.bot(1).spec.lines.start == ("Hello me.",)
    screen.close()
    driver.frames()
    assert "Fight a fresh clone" in driver.widgets


def test_a_player_with_nothing_to_be_cloned_from_is_offered_a_match(driver, tin_cup, monkeypatch):
    monkeypatch.setattr("game.client.practice.clone_card.fit_in_subprocess", lambda *_: "Play one first.")
    tin_cup("clone: true")
    driver.click("Fight")
    driver.until(lambda: "Play one first." in driver.text)
    assert "Quick play" in driver.widgets


def test_a_new_bot_changes_no_tiers_face(content):
    bots = content.all("bots")
    before = card_looks(bots)
    after = card_looks({"aardvark": content.bot("dummy"), **bots})
    assert [after[tier] for tier in RUNGS] == [before[tier] for tier in RUNGS]


def test_no_face_has_to_change_colour_for_a_new_player(content):
    colours = [look.colour for look in card_looks(content.all("bots")).values()]
    assert colour_gap(Settings().colour, colours) >= ALIKE
