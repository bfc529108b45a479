"""Weapons that leave things, things that wait for an enemy, and things that explode."""

import pytest

from components.events import Blasted, Died, Hurt
from components.layout import ThingSpot
from components.world.owner import Owner
from components.world.proximity import Proximity
from game.replay.reader import Replay
from systems.effects import effect_names
from systems.things import make_thing
from tests.rigs.arena import GROUND, WEAPONS, DrawnMatch, about, field, rules_for
from tests.rigs.replays import record

YARD = field("..........S...................S")
SIDES = field("..........r.........r.........b")
BARREL = {"barrel": {"health": {"points": 10}, "explodes": {"weapon": "grenade"}}}
ENDLESS_MINES = {"mine": WEAPONS["mine"].model_dump() | {"ammo": 0}}


def lay(scene, degrees=270, fighter=0):
    scene.fighters[fighter].send(weapon="mine").point(degrees).tap("fire")
    scene.wait(0.62)


def mined(picture=YARD, **settings):
    """The first fighter has laid a mine at x = 10.5, and stepped back. It is armed."""
    scene = DrawnMatch(picture, weapons=["mine", "blaster"], **settings)
    lay(scene)
    scene.fighter.stand(2.5, GROUND)
    scene.wait(0.5)
    return scene


def places(scene):
    return [(mine.x, mine.y) for mine in scene.things("land_mine").values()]


def test_a_tossed_mine_flies_on_and_comes_to_rest_with_no_blast():
    scene = DrawnMatch(YARD, weapons=["mine"])
    lay(scene, degrees=0)
    ((x, y),) = places(scene)
    assert 12.5 < x < 15
    assert y == about(GROUND)
    assert not scene.seen(Blasted)


@pytest.mark.parametrize("degrees", range(0, 360, 45))
def test_a_mine_tossed_in_a_cramped_place_stays_in_it(degrees):
    scene = DrawnMatch("###\n#S#\n###", weapons=["mine"])
    lay(scene, degrees)
    assert places(scene) == [about((1.5, GROUND), within=0.07)]


def test_a_mine_laid_on_a_platform_stays_on_it():
    scene = DrawnMatch(field("..S..", "=====", ".....", "....."), weapons=["mine"])
    lay(scene)
    assert places(scene) == [about((2.5, GROUND + 3))]


def test_a_mine_is_seen_with_its_owner_and_is_harmless_until_armed():
    scene = DrawnMatch(SIDES, weapons=["mine"], teams=True)
    scene.fighters[2].stand(11, GROUND)
    lay(scene)
    assert list(scene.snapshot.things.of(Owner).values()) == [(0, "red")]
    assert list(scene.snapshot.things.of(Proximity).values()) == [("arming",)]
    assert not scene.seen(Hurt)


def test_an_enemy_who_runs_onto_it_is_killed_by_its_owner_with_its_weapon():
    scene = mined()
    scene.fighters[1].hold(move=-1)
    scene.until(lambda: scene.seen(Died))
    assert scene.only(Died, player=1, by=0).weapon == "mine"
    assert (scene.fighter.shots, scene.fighter.hits, scene.fighter.kills) == (1, 1, 1)
    assert not places(scene)


def test_an_enemy_can_jump_over_it():
    scene = mined()
    enemy = scene.fighters[1].hold(move=-1)
    scene.until(lambda: enemy.x < 15)
    enemy.hold(jump=True)
    scene.until(lambda: enemy.x < 6)
    assert not scene.seen(Blasted)


def test_its_own_side_neither_sets_it_off_nor_hits_it():
    scene = mined(SIDES, teams=True)
    scene.fighters[1].stand(10.5, GROUND)
    scene.fighter.send(weapon="blaster").point(0).hold(fire=True)
    scene.wait(1)
    assert not scene.seen(Blasted)


def test_a_wall_hides_an_enemy_from_it():
    scene = mined(
        field("..........S#..................S"), things={"land_mine": {"body": {}, "proximity": {"radius": 5}}}
    )
    scene.fighters[1].stand(12.5, GROUND)
    scene.wait(1.5)
    assert len(places(scene)) == 1


def test_an_enemy_who_shoots_it_sets_it_off_and_earns_what_it_does():
    scene = mined()
    scene.fighter.stand(9.5, GROUND)
    scene.fighters[1].send(weapon="blaster").point(180).tap("fire")
    scene.until(lambda: scene.seen(Died))
    assert scene.only(Died, player=0, by=1).weapon == "mine"


def test_the_oldest_gives_way_past_the_limit_which_is_each_owners():
    scene = DrawnMatch(YARD, arms=ENDLESS_MINES, weapons=["mine"])
    lay(scene, fighter=1)
    for x in (2.5, 4.5, 6.5, 8.5):
        scene.fighter.stand(x, GROUND)
        lay(scene)
    assert sorted(x for x, _ in places(scene)) == about([4.5, 6.5, 8.5, 30.5])


def test_it_outlives_its_owner_but_not_its_time():
    scene = mined(arms={"mine": ENDLESS_MINES["mine"] | {"left_for": 3}})
    scene.fighter.fall_out()
    assert scene.until(lambda: not places(scene)) == about(3 - 1.12, within=0.05)
    assert not scene.seen(Blasted)


def test_it_goes_when_its_owner_leaves_though_a_newcomer_takes_their_number():
    scene = mined()
    scene.leave(scene.fighter)
    assert scene.join().player == 0
    scene.wait()
    assert not places(scene)


def test_it_goes_when_its_owner_changes_sides():
    scene = mined(SIDES, teams=True)
    scene.change_side(0, "blue")
    scene.wait()
    assert not places(scene)


def test_it_stays_its_owners_when_its_file_changes():
    scene = mined()
    scene.change_rules(YARD, things={"land_mine": {"body": {}, "proximity": {"radius": 3}}})
    scene.wait()
    assert list(scene.snapshot.things.of(Owner).values()) == [(0, "")]


def test_it_has_the_blast_of_the_weapon_that_left_it():
    scene = mined(arms={"mine": ENDLESS_MINES["mine"] | {"blast_damage": 7}})
    scene.fighters[1].stand(10.5, GROUND)
    scene.until(lambda: scene.seen(Hurt))
    assert scene.only(Hurt).damage == 7


def test_a_weapon_can_leave_a_pickup():
    scene = DrawnMatch(YARD, arms={"kit": {"leaves": "health", "speed": 20, "lifetime": 0.2}}, weapons=["kit"])
    scene.fighter.tap("fire")
    scene.wait(0.3)
    assert [pickup.x for pickup in scene.things("health").values()] == about([14.5])


def test_a_mine_that_the_map_placed_kills_anyone_and_comes_back():
    scene = DrawnMatch(field("..S.......m"), legend={"m": "land_mine"})
    scene.wait(1.1)
    scene.fighter.hold(move=1)
    scene.until(lambda: scene.seen(Died))
    scene.fighter.hold(move=0)
    assert scene.only(Died).by == 0
    assert scene.until(lambda: places(scene), seconds=21) == about(20, within=0.1)


def test_barrels_go_off_in_a_chain_to_the_credit_of_whoever_shot_the_first():
    scene = DrawnMatch(field("..S.......o..o..oS"), things=BARREL, legend={"o": "barrel"})
    scene.fighter.tap("fire")
    scene.wait(0.5)
    assert [blast.x for blast in scene.seen(Blasted)] == [10.5, 13.5, 16.5]
    assert [hurt.damage for hurt in scene.seen(Hurt, player=1, by=0)] == [4, 60]


def test_a_replay_keeps_a_mine_from_its_laying_to_its_kill(tmp_path):
    scene = DrawnMatch(YARD, weapons=["mine"])
    scene.fighter.point(270).tap("fire")
    scene.fighters[1].hold(move=-1)
    snapshots = []
    scene.until(lambda: snapshots.append(scene.snapshot) or scene.seen(Died))
    path = record(tmp_path / "mine.replay", scene.match.arena.rules, snapshots)
    played = list(Replay(path))
    assert [snapshot.things for snapshot in played] == [snapshot.things for snapshot in snapshots]
    assert played[-1].events == snapshots[-1].events


def test_a_mines_effect_spares_its_owner_as_its_damage_does_but_not_whoever_trips_the_maps_own():
    arms = {"mine": WEAPONS["mine"].model_dump() | {"blast_damage": 0, "self_damage": 0, "effect": "slow"}}
    laid = mined(arms=arms)
    laid.fighter.stand(9.5, GROUND)
    laid.fighters[1].stand(11.5, GROUND)
    laid.wait(0.5)
    assert [effect_names(puppet.entity) for puppet in laid.fighters] == [[], ["slow"]]
    placed = DrawnMatch(field("..Sm"), arms=arms, legend={"m": "land_mine"})
    placed.wait(1.5)
    assert effect_names(placed.fighter.entity) == ["slow"]


@pytest.mark.parametrize("behaviour", ["bullet", "beam"])
def test_a_shot_that_falls_off_the_map_leaves_nothing(behaviour):
    scene = DrawnMatch("S....\n#....", arms={"sower": {"behaviour": behaviour, "leaves": "coin"}}, weapons=["sower"])
    scene.fighter.point(-30).tap("fire")
    scene.wait(2)
    assert not scene.things("coin")


def test_a_shot_that_a_reload_has_walled_in_leaves_nothing():
    settings = {"arms": {"sower": {"speed": 10, "leaves": "land_mine"}}, "weapons": ["sower"]}
    scene = DrawnMatch("S.........\n##########", **settings)
    scene.fighter.point(0).tap("fire")
    scene.wait(0.4)
    scene.match.apply(rules_for("S.########\n##########", **settings))
    scene.wait(0.1)
    assert not scene.things("land_mine")


def test_a_shot_hits_what_it_meets_though_another_has_just_cleared_a_mine_away():
    arms = {"sower": {"behaviour": "beam", "damage": 0, "range": 3, "leaves": "land_mine", "most_left": 1}}
    scene = DrawnMatch(YARD, arms=arms, weapons=["sower", "laser"], things=BARREL)
    sower, shooter = scene.fighters
    sower.point(180).tap("fire")
    shooter.send(weapon="laser").point(180)
    scene.wait(1)
    make_thing(scene.match.select(), ThingSpot(25.5, GROUND, "barrel"))
    sower.tap("fire")
    shooter.tap("fire")
    scene.wait(0.1)
    assert not scene.things("barrel")
