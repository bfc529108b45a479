import pytest


@pytest.fixture
def screen(driver):
    from game.client.research.mind_reader import MindReaderScreen

    return driver.show(MindReaderScreen(driver.app))


def test_keys_and_clicks_fire_down_the_lanes(driver, screen):
    driver.press("A", "RIGHT", "D")
    driver.click_at(160, 400)
    assert [shot.lane for shot in screen.duel.shots] == [0, 1, 1, 0]
    assert "4 of 100" in driver.text
    assert "Short patterns" in driver.text


def test_a_game_against_the_papers_network_ends_with_what_gave_the_player_away(driver, screen):
    driver.click("Opponent")
    driver.choose("Shots", "50")
    for place in "AD" * 30:
        driver.down(place)
        driver.up(place)
    driver.frames(5, dt=0.2)
    assert {"THE NETWORK'S WEIGHTS", "It read your mind", "You switched lanes", "49 of 49"} <= set(driver.ui.texts)
    driver.click("New game")
    assert screen.duel.shots == []
    assert screen.duel.model == "paper"
    assert type(screen)(driver.app).duel.model == "paper"
