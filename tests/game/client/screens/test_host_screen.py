from game.client.screens.host import HostScreen
from game.client.settings import Settings, load_settings, save_settings
from game.net.sockets import LOOPBACK


def choose_this_computer_in_another_copy():
    save_settings(Settings(remembered={"host.reach": LOOPBACK}), before=Settings())


def test_it_opens_with_what_another_copy_has_chosen(driver, title):
    choose_this_computer_in_another_copy()
    driver.show(HostScreen(driver.app))
    assert "This computer" in driver.text


def test_closing_it_does_not_undo_what_another_copy_chose_meanwhile(driver, title):
    driver.show(HostScreen(driver.app))
    choose_this_computer_in_another_copy()
    driver.click("Back")
    assert load_settings()[0].remembered["host.reach"] == LOOPBACK
