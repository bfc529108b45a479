from components.events import PickedUp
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
