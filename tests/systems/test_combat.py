from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.body import HOOK_ON_FIGHTER
from components.events import Beamed, Blasted, Died, Fired, Hurt, PickedUp, Struck
from components.specs.weapon import Behaviour
from systems.projectiles import FLIGHTS, MAX_IN_FLIGHT
from tests.rigs.arena import DrawnMatch

SKY = ("." * 40 + "\n") * 20
FLOOR = "\n" + "#" * 40
DUEL = SKY + "..S.......S" + FLOOR


def test_the_blaster_takes_ten_and_the_tenth_hit_kills():
    scene = DrawnMatch(DUEL)
    shooter, target = scene.fighters
    shooter.tap("fire")
    scene.wait(0.3)
    assert target.health == 90
    shooter.hold(fire=True)
    scene.until(lambda: not target.alive)
    assert (shooter.kills, shooter.hits, target.deaths) == (1, 10, 1)
    assert scene.until(lambda: target.alive) == pytest.approx(1.5)
    assert (target.health, target.life) == (100, 2)


def test_quick_clicking_is_somewhat_faster_than_holding():
    scene = DrawnMatch(DUEL)
    holder, clicker = scene.fighters
    holder.point(90).hold(fire=True)
    for _ in range(40):
        clicker.point(90).tap("fire")
        scene.wait(0.12)
    assert 1.2 * holder.shots < clicker.shots < 1.7 * holder.shots


@given(st.floats(5, 300), st.floats(6, 30), st.sampled_from(["bullet", "grenade", "beam"]))
def test_no_shot_tunnels_through_a_fighter_or_a_wall(speed, distance, behaviour):
    gun = {"behaviour": behaviour, "speed": speed, "lifetime": 10, "range": 60, "burst_speed": 0}
    for row, health in (("..S..S", 90), ("..S.#S", 100)):
        scene = DrawnMatch(SKY + row + FLOOR, arms={"gun": gun}, weapons=["gun"])
        scene.fighters[1].stand(distance, 1.4375)
        scene.fighter.tap("fire")
        scene.wait()
        scene.until(lambda scene=scene: not scene.match.snapshot.projectiles)
        assert scene.fighters[1].health == health


def test_two_fighters_can_kill_each_other_in_one_tick():
    scene = DrawnMatch(DUEL, health=10)
    left, right = scene.fighters
    left.tap("fire")
    right.point(180).tap("fire")
    scene.wait(0.3)
    assert (left.kills, right.kills) == (1, 1)


def test_a_scatter_shot_counts_as_one_hit():
    scene = DrawnMatch(SKY + "..S.S" + FLOOR, weapons=["scatter"])
    scene.fighter.tap("fire")
    scene.wait(0.3)
    assert scene.fighters[1].health == 50
    assert (scene.fighter.shots, scene.fighter.hits) == (1, 1)


def test_the_laser_hits_at_once_and_bounces_once():
    scene = DrawnMatch("#" * 40 + "\n" + "..\n" * 3 + "..S......S" + FLOOR, weapons=["laser"])
    scene.fighter.point(45).tap("fire")
    scene.wait()
    assert scene.fighters[1].health == 50
    assert len(scene.seen(Beamed)[0].path) == 3


def test_a_grenade_at_the_feet_is_a_higher_jump_for_half_damage():
    scene = DrawnMatch(DUEL, weapons=["grenade"])
    scene.fighter.point(-90).hold(jump=True).tap("fire")
    scene.wait(0.9)
    assert scene.fighter.y > 15
    assert scene.fighter.health == 70


def test_a_glancing_grenade_skips_before_it_bursts():
    scene = DrawnMatch(SKY + "..S" + FLOOR, weapons=["grenade"])
    scene.fighter.tap("fire")
    scene.until(lambda: scene.seen(Blasted))
    assert scene.seen(Struck)
    assert scene.seen(Blasted)[0].x > 20


def test_a_wall_shelters_from_a_blast():
    scene = DrawnMatch("........#\n" * 5 + ".S......#S" + FLOOR, weapons=["grenade"])
    scene.fighter.point(10).tap("fire")
    scene.until(lambda: scene.seen(Blasted))
    scene.wait(0.2)
    assert scene.fighters[1].health == 100
    assert scene.fighters[1].vx == 0


def test_an_empty_weapon_gives_way_to_a_loaded_one():
    scene = DrawnMatch(DUEL, weapons=["laser", "blaster"])
    scene.fighter.point(90).hold(fire=True)
    scene.until(lambda: scene.fighter.weapon == "blaster")
    assert len(scene.seen(Fired, weapon="laser")) == 10


def test_spawn_protection_lasts_until_its_time_or_the_first_shot():
    scene = DrawnMatch(DUEL, spawn_protection=1.5)
    shooter, target = scene.fighters
    shooter.hold(fire=True)
    scene.wait(1.4)
    assert target.health == 100
    assert target.protected
    assert not shooter.protected
    scene.wait(0.5)
    assert target.health < 100


@pytest.mark.parametrize(("friendly_fire", "health"), [(False, 100), (True, 90)])
def test_team_mates_are_hurt_only_with_friendly_fire(friendly_fire, health):
    scene = DrawnMatch(SKY + "..r....r" + FLOOR, teams=True, friendly_fire=friendly_fire)
    scene.fighter.tap("fire")
    scene.wait(0.3)
    assert scene.fighters[1].health == health
    assert scene.fighter.hits == 0


def test_dragging_someone_into_a_pit_is_a_kill():
    scene = DrawnMatch(SKY + "..S........S..\n####......####")
    hooker, victim = scene.fighters
    hooker.hold(hook=True)
    scene.until(lambda: victim.x < 9.4)
    hooker.hold(hook=False)
    scene.until(lambda: not victim.alive)
    assert scene.seen(Died, player=1, by=0, weapon="fall")
    assert hooker.kills == 1
    assert victim.self_deaths == 0


@pytest.mark.parametrize(("lag", "hit"), [(0, False), (10, True)])
@pytest.mark.parametrize("button", ["fire", "hook"])
def test_a_lagging_player_hits_what_they_saw(lag, hit, button):
    scene = DrawnMatch(DUEL, weapons=["laser"])
    scene.wait(0.5)
    scene.fighters[1].hold(jump=True)
    scene.wait(0.1)
    scene.lag = {0: lag}
    scene.fighter.hold(**{button: True})
    scene.wait(0.1)
    assert (bool(scene.seen(Hurt)) or scene.fighter.hook == HOOK_ON_FIGHTER) == hit


def test_armour_is_taken_takes_its_share_and_comes_back():
    scene = DrawnMatch(SKY + "..S.......Sa" + FLOOR)
    scene.fighters[1].stand(20, 1.4375)
    scene.fighter.tap("fire")
    scene.wait(0.5)
    assert (scene.fighters[1].health, scene.fighters[1].armour) == (97, 8)
    assert scene.until(lambda: all(scene.match.snapshot.pickups), 20) == pytest.approx(14.5)


def test_a_pickup_that_gives_nothing_is_left():
    scene = DrawnMatch(SKY + "..S+" + FLOOR)
    scene.wait(0.1)
    assert not scene.seen(PickedUp)


def test_a_weapon_is_picked_up_and_taken_in_hand():
    scene = DrawnMatch(SKY + "..Sg" + FLOOR)
    assert scene.fighter.weapon == "grenade"
    assert scene.fighter.ammo == {"blaster": -1, "grenade": 10}
    scene.fighter.hold(weapon="blaster")
    scene.wait()
    assert scene.fighter.weapon == "blaster"


def test_every_behaviour_that_a_weapon_may_name_has_a_flight():
    assert set(FLIGHTS) == set(get_args(Behaviour))


@pytest.mark.parametrize("behaviour", ["bullet", "grenade"])
def test_a_hail_of_shots_loses_its_oldest(behaviour):
    hail = {"behaviour": behaviour, "delay": 0.02, "pellets": 20, "lifetime": 10, "speed": 1, "ammo": 0}
    scene = DrawnMatch(SKY + "..S" + FLOOR, arms={"hail": hail}, weapons=("hail",))
    scene.fighter.point(90).hold(fire=True)
    scene.wait(0.8)
    shots = scene.match.snapshot.projectiles
    assert len(shots) == MAX_IN_FLIGHT
    assert max(shot.y for shot in shots) < scene.fighter.y + 0.5
