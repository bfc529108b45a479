from components.config import Seat
from components.events import ThingBroke
from components.layout import ThingSpot
from components.observation import NOTHING_SEEN
from components.units import ticks
from components.world.drops import Expires
from components.world.standing import NumbersUsed
from components.world.thing import MADE_THINGS, MAP_THINGS
from systems.things import make_thing
from systems.world import add, single
from tests.rigs.bots import BotMatch, bot_spec, hall

BOX = MAP_THINGS[0]
DROPPED = MADE_THINGS[0]
PICTURE = hall(".S....S..c" + "." * 70)
OUT_OF_VIEW = 70.5, 1.5


def watching(parts):
    """The bot stands behind a puppet who can shoot the box."""
    return BotMatch(PICTURE, {0: bot_spec(do="wait")}, **rules(parts))


def rules(parts):
    return {"things": {"box": parts}, "legend": {"c": "box"}}


def shoot(scene):
    scene.fighters[1].point(0).tap("fire")
    scene.wait(1)


def test_it_knows_the_health_that_it_last_saw_a_thing_have():
    scene = watching({"health": {"points": 50}})
    shoot(scene)
    assert scene.mind.memory.things.points == {BOX: 40}


def test_it_forgets_a_broken_thing_that_does_not_come_back():
    scene = watching({"health": {"points": 10}})
    shoot(scene)
    assert not scene.mind.memory.things.spots
    assert not scene.mind.memory.things.points


def test_it_expects_a_broken_thing_back_whole():
    scene = watching({"health": {"points": 20}, "respawn": {"after": 10}})
    shoot(scene)
    shoot(scene)
    things = scene.mind.memory.things
    assert things.back_at[BOX] > scene.mind.now
    assert things.points[BOX] == 20


def test_it_forgets_a_dropped_pickup_out_of_view_once_that_must_have_vanished():
    scene = watching({"health": {"points": 10}, "drops": {"thing": "armour", "lasts": 4}})
    shoot(scene)
    scene.fighter.stand(*OUT_OF_VIEW)
    scene.wait(2)
    assert scene.mind.memory.things.spots[DROPPED].kind == "armour"
    scene.wait(2.5)
    assert not scene.mind.memory.things.spots


def test_what_it_knew_of_a_dropped_thing_does_not_pass_to_the_next_with_that_number():
    scene = watching({"health": {"points": 10}, "drops": {"thing": "box"}})
    shoot(scene)
    assert scene.mind.memory.things.points == {DROPPED: 10}
    tick = scene.match.select()
    single(NumbersUsed).things_made = len(MADE_THINGS)
    add(make_thing(tick, ThingSpot(12.5, 1.5, "health")), Expires(tick.now + 500))
    scene.wait(1)
    assert scene.mind.memory.things.spots == {DROPPED: ThingSpot(12.5, 1.5, "health")}
    assert not scene.mind.memory.things.points


def test_a_thing_that_it_lost_track_of_and_then_sees_gone_is_expected_back_in_time():
    scene = watching({"body": {}, "health": {"points": 10}, "respawn": {"after": 10}})
    things = scene.mind.memory.things
    scene.wait(1)
    things.glance(NOTHING_SEEN, lambda x, y: True, scene.mind.now)
    scene.fighter.stand(*OUT_OF_VIEW)
    shoot(scene)
    scene.fighter.stand(1.5, 1.5)
    scene.wait(1)
    assert 0 < things.back_at[BOX] - scene.mind.now <= ticks(10)


def test_after_a_reload_it_stops_going_for_a_thing_that_was_broken_for_good():
    parts = {"health": {"points": 10}, "drops": {"thing": "armour", "lasts": 0.1}}
    scene = watching(parts)
    shoot(scene)
    assert scene.seen(ThingBroke)
    scene.change_rules(PICTURE, **rules(parts), time_limit=600)
    scene.leave(scene.fighters[1])
    scene.match.change_seat(0, Seat("P0", bot="bot", spec=bot_spec(do=["collect(seconds=9)", "shoot"])))
    scene.wait(2)
    assert scene.match.bot(0).mind.memory.things.spots == {}


def test_after_a_reload_that_takes_away_its_respawn_a_thing_that_is_gone_is_not_believed_in():
    scene = watching({"health": {"points": 10}, "respawn": {"after": 60}})
    shoot(scene)
    scene.change_rules(PICTURE, **rules({"health": {"points": 10}}), time_limit=0)
    scene.wait(1)
    assert not scene.bot.mind.memory.things.spots
