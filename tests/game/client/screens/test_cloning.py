from game.client.screens.progress import Progress
from game.client.screens.results import ResultsScreen
from tests.bots import hall


def test_the_clone_button_says_how_much_more_play_is_needed(driver, practise, monkeypatch):
    toasts = []
    monkeypatch.setattr(driver.app, "toast", lambda text, bad=False: toasts.append(text))
    practise(hall("..S....S.."), time_limit=4, sudden_death=False)
    driver.until(lambda: isinstance(driver.top, ResultsScreen))
    driver.click("Clone me")
    assert isinstance(driver.top, Progress) and driver.top.job.wait(120)
    driver.until(lambda: toasts)
    assert toasts[0].endswith("play 86 s more.")
