import pytest

from game.client.menus.entries import GROUPS, TUTORIAL
from game.client.practice.screen import PracticeScreen
from game.client.shell.settings import BotChoice, load_settings
from game.content import DEFAULT_MAPS
from tests.rigs.driver import ENTRIES


def started(driver):
    driver.until(lambda: isinstance(driver.top, PracticeScreen))
    return driver.top.session


def test_bots_fight_behind_the_title(driver, title):
    driver.until(lambda: title.scenery.live)
    driver.frames(3)
    snapshot = title.scenery.match.view.session.snapshot
    assert snapshot.tick >= 3
    assert all(player.bot for player in snapshot.players.values())


def test_the_match_behind_the_title_makes_way_for_the_players_own_and_then_returns(driver, title):
    driver.until(lambda: title.scenery.live)
    driver.click("Quick play")
    started(driver)
    assert title.scenery.match is None
    driver.top.close()
    driver.until(lambda: title.scenery.live)


def test_enter_at_the_title_starts_a_match_with_three_characters_at_the_players_level(driver, title):
    driver.press("ENTER")
    _, *bots = started(driver).snapshot.players.values()
    assert [bool(bot.crest) for bot in bots] == [True] * 3
    assert driver.top.plan.even


def test_the_next_quick_match_is_on_another_map_against_others(driver, title):
    driver.click("Quick play")
    first = started(driver)
    driver.top.main_button().press()
    second = started(driver)
    assert second.rules.map != first.rules.map
    assert {seat.bot for seat in first.bots.values()}.isdisjoint(seat.bot for seat in second.bots.values())


def test_a_bot_is_chosen_from_the_grid_by_keys(driver, title):
    driver.click("Custom match")
    driver.click("Bot", 1)
    assert "Casual\nStrength 2.0" in driver.text
    driver.press("RIGHT", "ENTER")
    assert [bot.bot for bot in driver.app.settings.setup.bots] == ["casual", "hare", "casual"]


def test_the_set_up_makes_the_match_it_shows_and_is_remembered(driver, title):
    driver.click("Custom match")
    driver.choose("Mode", "Capture the flag")
    driver.choose("Time", "15:00")
    driver.click("First to")
    driver.choose("You", "Blue team")
    driver.choose("All bots", "Veteran")
    driver.click("Remove")
    driver.click("Team")
    driver.click("Start")
    session = started(driver)
    assert session.rules.mode.time_limit == 900
    assert session.rules.mode.score_limit == 5
    assert session.snapshot.flags
    assert [(p.bot, p.team) for p in session.snapshot.players.values()][:2] == [("", "blue"), ("veteran", "red")]
    assert load_settings()[0].setup == driver.app.settings.setup


def test_a_remembered_map_mode_or_bot_that_has_gone_gives_way(driver, title):
    setup = driver.app.settings.setup
    setup.map = "gone"
    setup.mode = "gone"
    setup.bots = [BotChoice(bot="gone")] * 16
    driver.click("Custom match")
    assert "Grove" in driver.ui.texts
    assert setup.mode == "dm"
    assert [bot.bot for bot in setup.bots] == ["casual"] * 15
    assert "Add a bot" not in driver.widgets


def test_the_training_room_offers_dummies(driver, title):
    driver.open_entry("Training room")
    driver.click("Moving dummies")
    driver.click("Start")
    assert {player.bot for player in started(driver).snapshot.players.values()} == {"", "moving_dummy"}


def test_settings_are_saved_and_reach_the_match(driver, title):
    driver.click("Settings")
    driver.click("Name")
    driver.press("BACKSPACE", ctrl=True)
    driver.type("Жанна")
    driver.click("Colour", 2)
    driver.app.settings.shake = 0.1
    driver.click("Aim")
    driver.ui.focus("Screen shake")
    driver.press("LEFT", "LEFT", "LEFT")
    driver.click("Controls")
    driver.click("Jump")
    driver.press("MOUSE_MIDDLE", "ESCAPE")
    assert load_settings()[0] == driver.app.settings
    driver.click("Quick play")
    own = started(driver).snapshot.players[0]
    assert own.name == "Жанна"
    assert own.colour == "#b47cff"
    assert driver.top.camera.shake == 0
    assert "Middle click\nJump, air jump" in driver.text


def test_a_home_that_cannot_be_written_is_mentioned_and_play_goes_on(driver, title, home, monkeypatch):
    home.mkdir(exist_ok=True)
    (home / "file").touch()
    monkeypatch.setenv("GODASH_HOME", str(home / "file"))
    driver.click("Bots")
    assert "Settings were not saved" in driver.text
    assert driver.top is title


@pytest.mark.parametrize("size", [(512, 384), (1260, 360)])
def test_every_menu_fits_the_window_and_can_be_reached_by_keyboard(driver, title, size):
    driver.resize(*size)
    for entry in ENTRIES:
        if entry == TUTORIAL.caption:
            continue
        driver.open_entry(entry)
        room = driver.ui.screen.inset(-1)
        widgets = driver.ui.widgets
        assert all(room.holds(w.rect.x, w.rect.y) and room.holds(w.rect.right, w.rect.bottom) for w in widgets), entry
        driver.press("TAB")
        assert driver.top.memory.focus in [widget.id for widget in driver.ui.widgets], entry
        driver.press("ESCAPE")
        assert driver.top is title, entry


def test_a_flag_mode_starts_on_the_same_map_as_on_the_command_line(driver, title):
    driver.click("Custom match")
    driver.choose("Mode", "Capture the flag")
    driver.click("Start")
    driver.until(lambda: isinstance(driver.top, PracticeScreen))
    assert driver.top.plan.map == DEFAULT_MAPS["flags"]


def test_enter_does_not_confirm_the_loss_of_the_players_keys(driver, title):
    driver.app.settings.bind("jump", 0, "J")
    for label in ("Settings", "Controls", "Reset keys"):
        driver.click(label)
    driver.press("ENTER")
    assert driver.app.settings.places("jump") == ["J"]


def test_the_arrow_keys_alone_reach_every_entry(driver, title):
    reached = set()
    for _ in GROUPS:
        driver.ui.focus("Quick play")
        for _ in driver.widgets:
            driver.press("DOWN")
            reached.add(title.memory.focus.name)
        driver.ui.focus("Quick play")
        driver.press("DOWN", "DOWN", "RIGHT")
    assert reached >= set(ENTRIES)


def test_the_group_is_as_it_was_left_on_coming_back(driver, title):
    driver.open_entry("Mods")
    driver.press("ESCAPE")
    assert "Map editor" in driver.widgets
