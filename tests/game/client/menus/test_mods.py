import subprocess

import pytest

from game.client.menus.mods import ModsScreen
from game.content.mods import mods_folder, read_choices, switch_mod


def install(mod, text):
    file = mods_folder() / mod / "weapons/gun.yaml"
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text)


@pytest.fixture
def screen(app, driver):
    install("alpha", "damage: 1")
    install("beta", "damage: 2")
    return driver.show(ModsScreen(app))


def damage(app):
    return app.content.get("weapons", "gun").damage


def test_order_and_switch_decide_which_mod_wins_and_are_kept(app, driver, screen):
    assert damage(app) == 2
    driver.click("Move down")
    assert damage(app) == 1
    driver.click("Switched on")
    assert damage(app) == 2
    screen.close()
    assert [mod.name for mod in driver.show(ModsScreen(app)).mods] == ["beta", "alpha"]
    assert "Off" in driver.text


@pytest.mark.parametrize("button", ["Switched on", "Move down"])
def test_a_mod_that_another_copy_switched_off_stays_off(driver, screen, button):
    switch_mod(screen.mods[1], on=False)
    driver.click(button)
    assert "beta" in read_choices().disabled


def test_a_broken_file_is_shown_with_its_place_until_it_is_mended(driver, screen):
    install("alpha", "damge: 1")
    driver.click("Check again")
    driver.until(lambda: "1 error" in driver.text)
    assert "gun.yaml:1:1: unknown key `damge`" in driver.text
    install("alpha", "damage: 1")
    driver.click("Check again")
    driver.until(lambda: "No problems" in driver.text)


def test_a_first_mod_is_one_click_away_and_its_folder_opens(app, driver, monkeypatch):
    commands = []
    monkeypatch.setattr(subprocess, "Popen", lambda command, **_: commands.append(command))
    driver.show(ModsScreen(app))
    assert "NO MODS YET" in driver.text
    driver.click("New mod")
    assert "my_mod_map" in app.content.names("maps")
    driver.click("Open folder")
    assert [command[1:] for command in commands] == [[str(mods_folder())]]
