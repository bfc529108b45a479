"""The brains in data/, in play."""

import pytest

from components.events import Died, PickedUp
from tests.rigs.bots import BotMatch, bot_spec, hall

THESIS = bot_spec("regular", brain="fsm", tactics={"greed": 1, "hook_enemies": 0})


def state(scene):
    """Or the last node of a tree's path."""
    return scene.mind.diary.activity.split(" > ")[-1]


def test_classic_patrols_until_an_enemy_is_in_its_circle_then_kills_without_dash_or_hook():
    scene = BotMatch(hall(".S" + "." * 30 + "S."), {0: bot_spec("classic")})
    scene.wait(0.2)
    assert state(scene) == "patrol"
    scene.until(lambda: state(scene) == "chase_and_attack", 20)
    assert 9.5 < scene.fighters[1].x - scene.fighter.x <= 11
    scene.until(lambda: scene.seen(Died, player=1, by=0))
    scene.wait(0.1)
    assert state(scene) == "patrol"
    command = scene.match.snapshot.fighters[0].command
    assert command.dash == 0
    assert command.hook == 0


def test_the_thesis_machine_recovers_under_30_percent_and_until_60():
    scene = BotMatch(hall("+.+.+........S.........S."), {0: bot_spec("regular", brain="fsm")}, weapons=())
    scene.until(lambda: state(scene) == "attack", 1)
    scene.hurt(0, 75)
    scene.until(lambda: state(scene) == "recover", 1)
    scene.until(lambda: state(scene) != "recover")
    assert scene.fighter.health >= 60


def test_with_no_health_to_be_had_it_runs_and_then_fights_on():
    scene = BotMatch(hall("..............S....S......"), {0: THESIS}, weapons=())
    scene.hurt(0, 75)
    scene.until(lambda: state(scene) == "recover", 3)
    scene.until(lambda: state(scene) == "attack", 3)


def test_it_searches_where_a_lost_target_was_last_seen():
    scene = BotMatch(hall(".S" + "." * 20 + "S" + "." * 60), {0: THESIS}, weapons=())
    scene.until(lambda: state(scene) == "attack", 1)
    scene.fighters[1].stand(80, 1.5)
    scene.fighter.stand(1.5, 1.5)
    scene.until(lambda: scene.mind.diary.errand == "searching the last-seen spot", 1)
    assert state(scene) == "investigate"
    scene.until(lambda: abs(scene.fighter.x - 22.5) < 7, 3)


def test_the_tree_ranks_healing_over_killing():
    scene = BotMatch(hall("+.+.+........S.........S."), {0: bot_spec("regular")}, weapons=())
    scene.until(lambda: state(scene) == "kill", 1)
    scene.hurt(0, 65)
    scene.until(lambda: state(scene) == "heal", 1)
    scene.until(lambda: state(scene) == "kill")
    assert len(scene.seen(PickedUp, player=0)) >= 2


@pytest.mark.parametrize(("name", "moves"), [("dummy", False), ("moving_dummy", True)])
def test_dummies_never_fire(name, moves):
    scene = BotMatch(hall("..........S.....S........"), {0: bot_spec(name)})
    places = scene.sample(4, lambda: scene.fighter.x)
    assert scene.fighter.shots == 0
    assert (max(places) - min(places) > 5) == moves
    assert scene.bot.waiting != moves
