import pytest

from components.errors import UserError
from game.client.shell.screen import Screen
from game.client.ui.button import Button


@pytest.fixture
def first(driver):
    return driver.show(Screen(driver.app))


def test_a_screen_that_refuses_in_every_frame_does_not_trap_the_player(driver, first):
    class Stubborn(Screen):
        def draw(self, ui):
            raise UserError("That file has gone.")

    driver.show(Stubborn(driver.app))
    driver.frames(2)
    driver.press("ENTER")
    assert driver.top is first


def test_an_unexpected_error_is_logged_and_costs_only_its_screen(driver, first, home):
    class Faulty(Screen):
        def draw(self, ui):
            return 1 / 0

    driver.app.survives_errors = True
    driver.show(Faulty(driver.app))
    (log,) = (home / "logs").iterdir()
    assert "ZeroDivisionError" in log.read_text()
    assert str(log) in driver.top.text
    driver.press("ESCAPE")
    assert driver.top is first


def test_a_dialog_closes_before_its_answer_acts(driver, first):
    tops = []
    driver.app.ask("Sure?", "", Button("Yes", lambda: tops.append(driver.top)), Button("No"))
    driver.frames()
    driver.click("Yes")
    assert tops == [first]
