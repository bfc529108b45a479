import pytest

from tests.rigs.bots import BotMatch, bot_spec, hall


@pytest.mark.parametrize(
    ("shooter", "tactics", "chosen"),
    [
        (1, {"target": "nearest"}, 1),
        (1, {"target": "weakest"}, 0),  # whom player 1 has just shot
        (3, {"target": "nearest"}, 1),
        (3, {"target": "nearest", "grudge": 1}, 3),  # who has just shot the bot
    ],
)
def test_it_picks_the_nearest_the_weakest_or_the_one_it_has_a_grudge_against(shooter, tactics, chosen):
    bot = bot_spec(do="wait", tactics={"grudge": 0} | tactics)
    scene = BotMatch(hall(".S......S....S.......S"), {2: bot})
    scene.fighters[shooter].point(180).tap("fire")
    scene.wait(1)
    assert scene.mind.target.seen.player == chosen
