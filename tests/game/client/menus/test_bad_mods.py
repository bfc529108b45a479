"""Whatever is installed, the menu opens, says what is wrong, and leads to the switch that ends it."""

import pytest

from game.client.menus.title import TitleScreen
from game.client.practice.screen import PracticeScreen
from game.content.mods import choices_file
from tests.rigs.bad_mods import BREAKERS, FLAGLESS, install

VAST = "tiles: |\n" + ("  " + "." * 600 + "\n") * 248 + "  S\n  " + "#" * 600
BROKEN_FILES = {
    "a damaged picture": {"sprites/blaster.png": b"\x89PNG"},
    "a damaged sound": {"sounds/click.wav": b"RIFF"},
    "a theme with a missing sprite": {"themes/meadow.yaml": "decorations: [{sprite: gone}]"},
    "a circle of bots": {"bots/regular.yaml": "extends: veteran"},
}


def open_menu(driver):
    driver.app.reload_content()
    return driver.show(TitleScreen(driver.app))


@pytest.mark.parametrize("files", (BREAKERS | BROKEN_FILES).values(), ids=BREAKERS | BROKEN_FILES)
def test_the_menu_names_the_mod_and_the_player_switches_it_off(driver, files):
    install("harmless", {"bots/mine.yaml": "name: Mine"})
    install("spoiler", files)
    title = open_menu(driver)
    driver.until(lambda: title.scenery.live and "The mod spoiler has 1 error" in driver.text)
    driver.click("Open Mods")
    driver.click("Switched on")
    driver.click("Back")
    driver.until(lambda: title.notice.check.job.done)
    assert "Open Mods" not in driver.widgets
    driver.click("Quick play")
    driver.until(lambda: isinstance(driver.top, PracticeScreen))


def test_no_mod_has_a_part_in_the_match_behind_the_menu(driver):
    shipped = driver.app.content.rules("grove")
    install("vast", {"maps/grove.yaml": VAST, "weapons/blaster.yaml": "pellets: 20\ndelay: 0.02\nammo: 0"})
    title = open_menu(driver)
    driver.until(lambda: title.scenery.live)
    assert title.scenery.match.plan.rules == shipped


def test_an_error_in_the_match_behind_the_menu_stops_only_that_match(driver, monkeypatch):
    driver.app.survives_errors = True
    title = open_menu(driver)
    driver.until(lambda: title.scenery.live)
    monkeypatch.setattr(title.scenery.match.view.session, "tick", lambda _: 1 / 0)
    driver.until(lambda: "The match behind the menu has stopped" in driver.text)
    driver.open_entry("Mods")
    assert "New mod" in driver.widgets


@pytest.mark.parametrize("entry", ["Custom match", "Time trials", "Training room", "Map editor"])
def test_an_error_in_opening_a_screen_leaves_the_menu_open(driver, monkeypatch, entry):
    driver.app.survives_errors = True
    title = open_menu(driver)
    monkeypatch.setattr(driver.app, "reload_content", lambda: 1 / 0)
    driver.open_entry(entry)
    assert "Something went wrong" in driver.text
    driver.click("OK")
    assert driver.top is title


@pytest.mark.posix
def test_the_editor_lists_the_maps_beside_a_link_that_leads_to_itself(driver):
    maps = install("tangle", {"maps/yard.yaml": FLAGLESS}) / "maps"
    (maps / "knot.yaml").symlink_to("knot.yaml")
    open_menu(driver)
    driver.open_entry("Map editor")
    assert "yard" in driver.ui.texts


@pytest.mark.parametrize("spoil", [lambda file: file.write_text("disabled: [spoiler"), lambda file: file.mkdir()])
def test_a_broken_list_of_mods_is_told_of_and_does_not_jam_the_switch(driver, spoil):
    install("mine", {"weapons/gun.yaml": "damage: 1"})
    spoil(choices_file())
    open_menu(driver)
    driver.until(lambda: "mods.yaml" in driver.text)
    driver.click("Open Mods")
    driver.until(lambda: "mods.yaml" in driver.text)
    driver.click("Switched on")
    assert "gun" not in driver.app.content.names("weapons")


def test_quick_play_works_when_the_remembered_bot_has_gone(driver):
    driver.app.settings.difficulty = "gone"
    open_menu(driver)
    driver.click("Quick play")
    driver.until(lambda: isinstance(driver.top, PracticeScreen))
    assert driver.top.plan.even
