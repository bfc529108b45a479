import pytest

from components.events import Died, Hurt, ThingHurt
from tests.rigs.bots import BotMatch, bot_spec, hall

BARRICADE = {"things": {"barricade": {"health": {"points": 10_000}}}, "legend": {"c": "barricade"}}


@pytest.mark.parametrize("name", ["regular", "ace", "classic"])
@pytest.mark.parametrize("weapon", ["blaster", "laser"])
def test_it_gets_past_a_barricade_in_a_corridor(name, weapon):
    scene = BotMatch(hall("...S............c...S..", height=0), {0: bot_spec(name)}, weapons=(weapon,), **BARRICADE)
    scene.until(lambda: scene.seen(Died, player=1), 10)
    assert len(scene.seen(ThingHurt)) <= 1


def test_it_fires_no_blast_past_a_thing_that_is_right_beside_it():
    turret = bot_spec("runner", do=["wait", "shoot"], tactics={"trigger": 1})
    rocket = {"speed": 60, "blast_radius": 4, "blast_damage": 80, "self_damage": 1}
    picture = hall("...S.c..........S..")
    scene = BotMatch(picture, {0: turret}, legend={"c": "crate"}, arms={"rocket": rocket}, weapons=("rocket",))
    scene.wait(2)
    assert not scene.seen(Hurt, player=0)
