"""Screens that remember choices, while another copy of the game is open."""

import pytest

from game.client.menus.host import HostScreen
from game.client.practice.setup import SetupScreen
from game.client.practice.training_room.menu import TrainingMenuScreen
from game.client.shell.settings import Settings, Setup, load_settings, save_settings
from game.net.sockets import LOOPBACK


def choose_this_computer_in_another_copy():
    save_settings(Settings(remembered={"host.reach": LOOPBACK}), before=Settings())


def test_host_opens_with_what_another_copy_has_chosen(driver, title):
    choose_this_computer_in_another_copy()
    driver.show(HostScreen(driver.app))
    assert "This computer" in driver.text


def test_closing_host_does_not_undo_what_another_copy_chose_meanwhile(driver, title):
    driver.show(HostScreen(driver.app))
    choose_this_computer_in_another_copy()
    driver.click("Back")
    assert load_settings()[0].remembered["host.reach"] == LOOPBACK


@pytest.mark.parametrize("screen", [SetupScreen, TrainingMenuScreen, HostScreen])
def test_a_map_that_was_only_shown_does_not_undo_one_that_was_picked(driver, title, screen):
    driver.show(screen(driver.app))
    picked = Settings(setup=Setup(map="drift"), practice_map="drift", remembered={"host.map": "drift"})
    save_settings(picked, before=Settings())
    driver.click("Back")
    saved, _ = load_settings()
    assert saved.setup.map == "drift"
    assert saved.practice_map == "drift"
    assert saved.remembered["host.map"] == "drift"
