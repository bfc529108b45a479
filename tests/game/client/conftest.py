import pytest


@pytest.fixture
def title(driver):
    from game.client.menus.title import TitleScreen

    return driver.show(TitleScreen(driver.app))


@pytest.fixture
def practise(driver):
    """Starts a match on a picture of a map, with no countdown unless asked."""
    from game.client.practice.plan import PracticePlan
    from game.client.practice.screen import PracticeScreen, start_practice
    from tests.rigs.arena import rules_for

    def start(picture, bots=(), side="", free=False, **mode):
        seats = tuple(driver.app.content.seat(*bot.split()) for bot in bots)
        start_practice(driver.app, PracticePlan(rules_for(picture, **mode), seats, side, seed=1, free=free))
        driver.until(lambda: isinstance(driver.top, PracticeScreen))
        return driver.top

    return start
