from components.events import PickedUp
from components.world.body import Body
from components.world.thing import Thing
from systems.ai.instincts.pickups import best_pickup
from systems.world import query
from tests.rigs.bots import BotMatch, bot_spec, hall


def test_it_times_a_pickup_that_it_saw_taken():
    bots = {0: bot_spec("runner", do="collect(seconds=5)", tactics={"timing": 1})}
    scene = BotMatch(hall(".S" + "." * 18 + "a..S"), bots)
    scene.fighters[1].stand(20.5, 1.5)
    scene.wait(0.2)
    assert scene.seen(PickedUp, player=1)
    scene.match.remove_player(1)
    scene.wait(2)
    scene.fighter.stand(1.5, 1.5)
    scene.wait(10)
    assert scene.fighter.x < 10
    scene.until(lambda: scene.seen(PickedUp, player=0), 3.3)


def test_it_is_not_lured_into_a_pit_with_no_way_out():
    picture = "\n".join(
        ["." * 40] * 5 + [".S", *["X" * 12 + "..." + "X" * 25] * 30, "X" * 12 + ".l." + "X" * 25, "X" * 40]
    )
    scene = BotMatch(picture, {0: bot_spec(tactics={"greed": 5})}, tuning={"hook_length": 0})
    assert min(scene.sample(6, lambda: scene.fighter.y)) > 25


def test_it_leaves_alone_what_it_has_no_use_for():
    scene = BotMatch(hall(".S..+...l."), {0: bot_spec(do="collect")}, weapons=("laser",))
    scene.wait(2)
    assert scene.fighter.x == 1.5


GEM = {"things": {"gem": {"body": {}, "gives": {"armour": 20}}}, "legend": {"c": "gem"}}


def shove(scene, kind, push_x):
    scene.match.select()
    for _, (thing, body) in query(Thing, Body):
        if thing.kind == kind:
            body.push_x = push_x


def test_it_fetches_a_pickup_from_where_it_has_fallen():
    picture = hall(".S" + "." * 20, height=30).splitlines()
    picture[1] = "." * 18 + "c"
    scene = BotMatch("\n".join(picture), {0: bot_spec("runner", do="collect(seconds=9)")}, **GEM)
    assert max(scene.sample(4, lambda: scene.fighter.y)) < 12
    assert scene.only(PickedUp).y < 3


def test_it_follows_a_pickup_that_is_pushed_away_as_it_comes():
    scene = BotMatch(hall(".S" + "." * 14 + "c" + "." * 30), {0: bot_spec("runner", do="collect(seconds=9)")}, **GEM)
    scene.until(lambda: scene.fighter.x > 6)
    shove(scene, "gem", 80)
    scene.until(lambda: scene.seen(PickedUp), 3)
    assert scene.only(PickedUp).x > 19


def test_it_does_not_follow_a_pickup_into_a_pit_with_no_way_out():
    shaft = ["X" * 12 + "......" + "X" * 22] * 11
    picture = "\n".join(["." * 40] * 5 + ["........S..c", *shaft, "X" * 40])
    bots = {0: bot_spec("runner", do="wait(2)", moves={"forbid": ["hook", "air_jump", "dash"]})}
    scene = BotMatch(picture, bots, **GEM)
    shove(scene, "gem", 30)
    scene.wait(2)
    (gem,) = scene.mind.memory.things.spots.values()
    assert gem.y < 2
    assert best_pickup(scene.mind, lambda _, gift: 100) is None
