import pytest

from game.client.research.spot import SpotScreen, votes_file
from game.client.research.spot_clip import ClipScreen
from game.replay import library
from game.study.clips import LENGTH
from game.study.votes import read_votes
from tests.rigs.judges import record_mixed_match


@pytest.fixture
def spot(driver):
    driver.show(SpotScreen(driver.app))
    driver.click("Quite often")


def test_a_round_of_spot_the_bot_saves_each_vote_and_gives_the_answers_at_its_end(driver, spot):
    record_mixed_match(library.folder() / "mixed.gdreplay")
    driver.click("Start")
    driver.until(lambda: isinstance(driver.top, ClipScreen))
    driver.top.session.frame = LENGTH - 5
    driver.skip(0.2)
    assert driver.top.session.frame < 10
    for number in range(1, 5):
        driver.click("Bot")
        assert f"Clip {number} of 4" in driver.text
        assert "Ada" not in driver.text
        driver.skip(0.7)
        driver.click("Human")
        votes = read_votes(votes_file()).votes
        assert len(votes) == number
    assert {(vote.source, vote.vote, vote.experience) for vote in votes} == {("clip", "human", "some")}
    assert f"{sum(vote.player == 'Ada' for vote in votes)} of 4 right" in driver.text
    driver.click("Another round")
    driver.until(lambda: "not yet judged" in driver.text.replace("\n", " "))


def test_with_no_replays_spot_the_bot_says_what_it_needs(driver, spot):
    driver.click("Start")
    driver.until(lambda: "Play a match against bots" in driver.text.replace("\n", " "))
    assert not votes_file().exists()
