import statistics

import pytest

from components.events import Did, Hurt
from tests.rigs.bots import BotMatch, bot_spec, hall


def test_it_keeps_the_range_that_it_likes():
    def usual_gap(liked):
        scene = BotMatch(hall("." * 22 + "S.........S" + "." * 22), {0: bot_spec(do="fight", tactics={"range": liked})})
        return statistics.median(scene.sample(10, lambda: abs(scene.fighter.x - scene.fighters[1].x)))

    assert usual_gap(4) < 6
    assert 11 < usual_gap(16) < 20


@pytest.mark.parametrize(("dodge", "dodged"), [(1, True), (0, False)])
def test_it_dodges_a_slow_shot(dodge, dodged):
    bots = {1: bot_spec("runner", do=["wait", "dodge"], tactics={"dodge": dodge})}
    arms = {"slow": {"speed": 18, "lifetime": 3}}
    scene = BotMatch(hall(".S" + "." * 19 + "S" + "." * 12), bots, weapons=("slow",), arms=arms)
    scene.wait(0.5)
    scene.fighter.point(0).tap("fire")
    scene.wait()
    scene.fighter.point(90)
    scene.wait(2)
    assert bool(scene.seen(Hurt)) != dodged


def test_it_hooks_an_enemy_into_range():
    bots = {0: bot_spec(do=["wait", "shoot", "hook_enemy"], tactics={"hook_enemies": 1, "range": 3})}
    scene = BotMatch(hall(".S.......S."), bots, health=1000)
    scene.until(lambda: scene.seen(Did, player=0, feat="hook_fighter"), 5)
    scene.until(lambda: scene.fighters[1].x - scene.fighter.x < 5.5, 1)


def test_it_retreats_from_an_enemy():
    scene = BotMatch(hall("." * 40 + "S....S" + "." * 10), {0: bot_spec(do="retreat")})
    scene.wait(3)
    assert scene.fighters[1].x - scene.fighter.x > 18
