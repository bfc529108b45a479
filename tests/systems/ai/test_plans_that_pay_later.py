"""Bots in modes that pay through a chain of things, counters and clocks, or that have something to defend."""

from math import dist

import pytest

from components.units import ticks
from components.world.flag import Carried
from components.world.health import Health
from components.world.thing import Thing
from systems.prospects.appraiser import Appraiser
from systems.prospects.knowledge import knowledge_of
from systems.prospects.outlook import Lookout
from tests.rigs.bots import bot_spec, hall
from tests.rigs.written_modes import boxes, in_mode

SIDES = hall("#..r...r.....................................b...b..#")
FAR_SIDES = hall("#..r...r" + "." * 90 + "b...b..#")
BOMB_MODES = ["defuse", "demolition"]


def side(scene, team):
    return [fighter for fighter in scene.fighters if fighter.team == team]


def place_of(scene, kind):
    return next((thing.x, thing.y) for thing in scene.snapshot.things.of(Thing).values() if thing.kind == kind)


def health_of(scene, kind):
    things = scene.snapshot.things
    return sum(row.points for number, row in things.of(Health).items() if things.of(Thing)[number].kind == kind)


def aims_of(scene, fighter, kind):
    """After a few seconds' thought."""
    lookout = Lookout(Appraiser(scene.match.arena.rules))
    known = knowledge_of(scene.snapshot, fighter.player)
    for seconds in range(5):
        found = lookout.look(known._replace(tick=known.tick + ticks(seconds)))
    return {each.aim for each in found if kind in (each.deed.name, each.deed.zone)}


def bomb_carrier(scene):
    """It is put out where one of them stands."""
    scene.wait(0.2)
    [carried] = scene.snapshot.things.of(Carried).values()
    return scene.fighters[carried.by]


def clear_the_start(scene):
    for fighter in side(scene, "red"):
        fighter.stand(20 + 2 * fighter.player, 1.5)
    scene.wait(0.2)


def begin_planting(scene):
    planter = bomb_carrier(scene)
    planter.stand(boxes(scene, "site")[0].x, 1.5)
    scene.until(lambda: planter.counters[0] == 2, seconds=4)
    return planter


@pytest.mark.parametrize("mode", BOMB_MODES)
def test_it_fetches_the_bomb_and_plants_it(mode):
    scene = in_mode(mode, SIDES, patches={"blue_dead": None})
    clear_the_start(scene)
    scene.hand_over(side(scene, "red")[0].player, bot_spec("veteran"))
    scene.until(lambda: "The bomb has been planted" in scene.messages, seconds=20)


@pytest.mark.parametrize("mode", BOMB_MODES)
def test_it_comes_back_to_defuse_a_bomb_that_it_has_only_heard_of(mode):
    scene = in_mode(mode, FAR_SIDES)
    planter = begin_planting(scene)
    defuser = side(scene, "blue")[0]
    defuser.stand(15, 1.5)
    scene.hand_over(defuser.player, bot_spec("veteran"))
    scene.until(lambda: scene.messages, seconds=2)
    planter.stand(3, 1.5)
    scene.until(lambda: scene.mind.diary.errand == "looking for the live_bomb", seconds=1.5)
    scene.until(lambda: scene.snapshot.score["blue"] == 1, seconds=15)


@pytest.mark.parametrize("mode", BOMB_MODES)
def test_the_sites_are_worth_guarding_once_an_enemy_has_the_bomb(mode):
    scene = in_mode(mode, SIDES)
    bomb_carrier(scene)
    assert aims_of(scene, side(scene, "blue")[0], "site") == {"guard"}


@pytest.mark.parametrize("mode", BOMB_MODES)
def test_a_planted_bomb_is_worth_guarding(mode):
    scene = in_mode(mode, SIDES)
    begin_planting(scene)
    scene.until(lambda: scene.messages, seconds=2)
    guard = side(scene, "red")[0]
    guard.stand(place_of(scene, "live_bomb")[0] - 5, 1.5)
    scene.wait(0.1)
    assert aims_of(scene, guard, "live_bomb") == {"guard"}


def test_it_does_not_fetch_what_its_side_cannot_carry():
    scene = in_mode("demolition", SIDES)
    clear_the_start(scene)
    assert aims_of(scene, side(scene, "red")[0], "charge") == {"touch"}
    assert aims_of(scene, side(scene, "blue")[0], "charge") == set()


def test_it_does_not_try_to_break_what_its_side_cannot():
    safe_from_red = {"red_obelisk": {"health": {"points": 600, "side": "red"}}}
    pays_anyone = {"red_down": {"each": "smash(red_obelisk)", "do": "score"}}
    scene = in_mode("overload", SIDES, things=safe_from_red, patches=pays_anyone)
    scene.wait(0.3)
    assert aims_of(scene, side(scene, "red")[0], "red_obelisk") == {"guard"}


def test_it_defends_its_obelisk_before_it_goes_for_theirs():
    scene = in_mode("overload", FAR_SIDES)
    scene.wait(0.3)
    raider = side(scene, "blue")[0]
    raider.stand(place_of(scene, "red_obelisk")[0] + 6, 1.5)
    scene.hand_over(side(scene, "red")[0].player, bot_spec("veteran"))
    scene.until(lambda: raider.health <= 50, seconds=6)
    assert scene.mind.diary.errand == "guarding the red_obelisk"


def test_it_keeps_moving_while_it_wears_down_an_obelisk():
    scene = in_mode("overload", FAR_SIDES)
    scene.wait(0.3)
    for fighter in side(scene, "blue"):
        fighter.stand(40, 1.5)
    attacker = side(scene, "red")[0]
    attacker.stand(place_of(scene, "blue_obelisk")[0] - 3, 1.5)
    scene.hand_over(attacker.player, bot_spec("veteran"))
    places = scene.sample(5, lambda: attacker.position)
    assert health_of(scene, "blue_obelisk") < 500
    assert sum(map(dist, places, places[1:])) > 10


def test_standing_by_a_damaged_obelisk_is_worth_what_it_mends():
    repair = {"each": "second", "for": "red and beside(red_obelisk, 3)", "do": "mend(red_obelisk, 40)"}
    scene = in_mode("overload", SIDES, patches={"repair": repair})
    scene.wait(0.3)
    mender = side(scene, "red")[0]
    x, y = place_of(scene, "red_obelisk")
    mender.stand(x + 8, y)
    assert aims_of(scene, mender, "red_obelisk") == {"guard"}
    raider = side(scene, "blue")[0]
    side(scene, "red")[1].stand(30, y)
    raider.stand(x + 4, y)
    raider.point(180).hold(fire=True)
    scene.until(lambda: health_of(scene, "red_obelisk") < 560, seconds=5)
    assert aims_of(scene, mender, "red_obelisk") == {"stay"}


def test_it_does_not_spare_one_whose_captives_would_go_free():
    scene = in_mode("zcatch", hall("#..S...S...S...S...S...S..#"))
    scene.wait(0.1)
    me, captor, *captives = scene.fighters[:-1]
    for captive in captives:
        scene.slay(captor, captive)
    scene.hand_over(me.player, bot_spec("veteran", tactics={"trigger": 0}))
    scene.wait(0.5)
    assert not scene.mind.stakes.spares(captor.player)
