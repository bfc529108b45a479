import pytest

from components.specs.weapon import WeaponSpec
from systems.ai.instincts.breaking import seconds_to_fire
from systems.ai.tactics.armoury import Gun
from tests.rigs.bots import BotMatch, bot_spec, hall


@pytest.mark.parametrize(("delay", "click_delay"), [(0.1, None), (0.5, 0.1), (0.1, 0.5)])
def test_shots_come_at_the_shorter_of_a_weapons_two_delays(delay, click_delay):
    mind = BotMatch(hall("..S.."), {0: bot_spec(do="wait")}).mind
    gun = Gun(WeaponSpec(delay=delay, click_delay=click_delay))
    assert seconds_to_fire(mind, gun, shots=11) == pytest.approx(1 + 11 * mind.spec.hands.click_time)
