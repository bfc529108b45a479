import math

import pytest

from components.events import PickedUp, ThingReturned
from components.world.thing import MAP_THINGS
from tests.rigs.arena import GROUND, DrawnMatch, field

SHELF = field("..S.......+....a....g....l")
HEALTH = 10.5
ARMOUR = 15.5
GRENADE = 20.5
LASER = 25.5
QUICK = {"armour": {"armour": 15, "respawn": 0.2}, "grenade": {"weapon": "grenade", "respawn": 0.1}}


def visit(scene, x, fighter=None):
    (fighter or scene.fighter).stand(x, GROUND)
    scene.wait()


@pytest.mark.parametrize("degrees", range(0, 360, 45))
@pytest.mark.parametrize(("distance", "taken"), [(1.23, True), (1.27, False)])
def test_a_pickup_is_taken_from_a_tile_and_a_quarter_away(degrees, distance, taken):
    scene = DrawnMatch(field(".....a", ".", ".", ".", "S", sky=4), tuning={"gravity": 5})
    angle = math.radians(degrees)
    scene.fighter.stand(5.5 + distance * math.cos(angle), 5.5 + distance * math.sin(angle))
    scene.wait()
    assert bool(scene.seen(PickedUp)) == taken


@pytest.mark.parametrize(("corner", "taken"), [(".", True), ("=", True), ("#", False), ("X", False)])
def test_a_pickup_in_reach_is_not_taken_through_the_corner_of_a_wall(corner, taken):
    # A body's own width keeps it out of reach round any wall, so this one has to be wedged into the corner.
    scene = DrawnMatch(field(f"....{corner}", "S...a"))
    scene.fighter.wedge(3.875, 2.5)
    scene.wait()
    assert math.dist(scene.fighter.position, (4.5, 1.5)) < 1.25
    assert bool(scene.seen(PickedUp)) == taken


def test_taking_a_pickup_is_told_and_takes_only_that_one_off_the_map():
    scene = DrawnMatch(SHELF)
    visit(scene, ARMOUR)
    scene.wait(0.04)
    assert scene.only(PickedUp) == PickedUp(0, MAP_THINGS[1], "armour", ARMOUR, 1.5)
    assert scene.snapshot.pickups == (True, False, True, True)
    assert scene.fighter.armour == 15


def test_of_two_who_reach_a_pickup_together_only_the_first_player_gets_it():
    scene = DrawnMatch(field("..S.S.....a"))
    for fighter in scene.fighters:
        fighter.stand(10.5, GROUND)
    scene.wait()
    assert [fighter.armour for fighter in scene.fighters] == [15, 0]


def test_two_pickups_in_reach_are_both_taken():
    scene = DrawnMatch(field(".aSa"))
    assert scene.fighter.armour == 30


@pytest.mark.parametrize(("damage", "healed"), [(50, 70), (5, 100)])
def test_health_is_given_up_to_full(damage, healed):
    scene = DrawnMatch(field("..S..S....+"), arms={"gun": {"behaviour": "beam", "damage": damage}}, weapons=["gun"])
    shooter, target = scene.fighters
    shooter.tap("fire")
    scene.wait()
    visit(scene, 10.5, target)
    assert target.health == healed
    assert scene.snapshot.pickups == (False,)


def test_armour_is_given_up_to_the_most_and_the_rest_is_left_lying():
    scene = DrawnMatch(field("..S..a...a...a"), max_armour=20)
    for x in (5.5, 9.5, 13.5):
        visit(scene, x)
    assert scene.fighter.armour == 20
    assert scene.snapshot.pickups == (False, False, True)


@pytest.mark.parametrize(("healing", "armour", "is_left"), [(2, 30, False), (0, 0, True)])
def test_a_roles_healing_scales_what_a_pickup_gives(healing, armour, is_left):
    scene = DrawnMatch(field("..r..a....b"), teams=True, roles={"brute": {"side": "red", "healing": healing}})
    visit(scene, 5.5)
    assert scene.fighter.armour == armour
    assert scene.snapshot.pickups == (is_left,)


def test_each_pickup_comes_back_after_its_own_time():
    scene = DrawnMatch(SHELF, items=QUICK)
    visit(scene, ARMOUR)
    visit(scene, GRENADE)
    scene.fighter.stand(2.5, GROUND)
    assert scene.until(lambda: scene.snapshot.pickups[2]) == pytest.approx(0.1)
    assert scene.only(ThingReturned) == ThingReturned(MAP_THINGS[2], GRENADE, 1.5)
    assert scene.until(lambda: scene.snapshot.pickups[1]) == pytest.approx(0.08)
    assert scene.snapshot.pickups == (True, True, True, True)
    assert len(scene.seen(ThingReturned)) == 2


def test_one_who_waits_on_a_pickup_takes_it_again_as_it_comes_back():
    scene = DrawnMatch(SHELF, items=QUICK)
    visit(scene, ARMOUR)
    assert scene.until(lambda: scene.fighter.armour == 30) == pytest.approx(0.2)
    assert scene.until(lambda: scene.fighter.armour == 45) == pytest.approx(0.2)


def test_a_weapon_that_is_already_full_is_left_lying():
    scene = DrawnMatch(SHELF, weapons=["blaster", "laser"])
    visit(scene, LASER)
    assert not scene.seen(PickedUp)


def test_a_weapon_that_is_already_held_is_refilled_and_not_taken_in_hand():
    scene = DrawnMatch(SHELF, weapons=["blaster", "laser"])
    scene.fighter.hold(weapon="laser").tap("fire")
    scene.wait()
    scene.fighter.hold(weapon="blaster")
    scene.wait()
    scene.fighter.hold(weapon="")
    visit(scene, LASER)
    assert scene.fighter.ammo == {"blaster": -1, "laser": 10}
    assert scene.fighter.weapon == "blaster"


def test_an_endless_weapon_on_the_map_is_endless_in_the_hand():
    scene = DrawnMatch(SHELF, arms={"laser": {"ammo": 0}})
    visit(scene, LASER)
    assert scene.fighter.ammo["laser"] == -1


def test_a_new_weapon_is_taken_into_empty_hands():
    scene = DrawnMatch(SHELF, weapons=[])
    visit(scene, LASER)
    assert scene.fighter.weapon == "laser"


def test_a_new_weapon_does_not_replace_one_that_was_picked_up():
    scene = DrawnMatch(SHELF)
    visit(scene, GRENADE)
    visit(scene, LASER)
    assert scene.fighter.weapon == "grenade"


def test_a_new_weapon_does_not_replace_one_that_was_chosen():
    scene = DrawnMatch(SHELF, weapons=["blaster", "scatter"])
    scene.fighter.hold(weapon="scatter")
    scene.wait()
    scene.fighter.hold(weapon="")
    visit(scene, LASER)
    assert scene.fighter.weapon == "scatter"


def test_a_new_weapon_does_not_replace_one_that_is_being_asked_for():
    scene = DrawnMatch(SHELF)
    scene.fighter.hold(weapon="blaster")
    visit(scene, LASER)
    assert scene.fighter.weapon == "blaster"


def test_what_was_picked_up_is_lost_with_the_life():
    scene = DrawnMatch(SHELF, respawn_time=0.1)
    visit(scene, ARMOUR)
    visit(scene, LASER)
    scene.fighter.fall_out()
    scene.until(lambda: scene.fighter.alive)
    assert scene.fighter.armour == 0
    assert scene.fighter.ammo == {"blaster": -1}
    assert scene.fighter.weapon == "blaster"
