import pytest

from components.events import Died, Hurt, ThingBroke
from tests.rigs.bots import BotMatch, bot_spec, hall


def corridor(bot, points, row="...S........c....S..", **settings):
    """A barricade between the bot and a puppet."""
    things = {"barricade": {"health": {"points": points}}}
    return BotMatch(hall(row, height=0), {0: bot}, things=things, legend={"c": "barricade"}, **settings)


def turret():
    return bot_spec("runner", do=["wait", "shoot"], tactics={"trigger": 1})


@pytest.mark.parametrize(("weapon", "points"), [("blaster", 10_000), ("laser", 10_000), ("laser", 200)])
def test_it_holds_its_fire_while_a_sturdy_thing_is_in_the_way(weapon, points):
    scene = corridor(turret(), points, weapons=(weapon,))
    scene.wait(4)
    assert scene.fighter.shots == 0


@pytest.mark.parametrize(("weapon", "points"), [("blaster", 200), ("laser", 30)])
def test_it_shoots_through_a_thing_that_is_cheap_to_break(weapon, points):
    scene = corridor(turret(), points, weapons=(weapon,))
    scene.until(lambda: scene.seen(Died, player=1), 10)
    assert scene.seen(ThingBroke)


def test_it_holds_its_fire_before_a_thing_that_drops_its_like_for_ever():
    things = {"hydra": {"health": {"points": 1}, "drops": {"thing": "hydra"}}}
    scene = BotMatch(hall("...S....c....S.."), {0: turret()}, things=things, legend={"c": "hydra"})
    scene.wait(3)
    assert scene.fighter.shots == 0


def test_a_thing_behind_its_target_is_not_in_the_way():
    scene = corridor(turret(), 10_000, row="...S........Sc..")
    scene.until(lambda: scene.seen(Hurt, player=1), 2)
