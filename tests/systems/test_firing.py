"""Choosing a weapon, pulling the trigger, and what leaves the gun."""

import math

import pytest

from components.events import Did, Fired
from tests.rigs.arena import GRAVITY_A_TICK, GROUND, DrawnMatch, about, field

RANGE = field("....................S")


def armed_with(**figures):
    return DrawnMatch(RANGE, arms={"gun": figures}, weapons=["gun"], tuning={"air_friction": 0})


def angles(scene):
    return [math.degrees(math.atan2(shot.vy, shot.vx)) for shot in scene.shots]


@pytest.mark.parametrize(
    ("degrees", "kick"), [(0, (-10, 0)), (180, (10, 0)), (90, (0, -10)), (270, (0, 10)), (30, (-8.66, -5))]
)
def test_recoil_pushes_the_shooter_straight_back_once(degrees, kick):
    scene = armed_with(recoil=10)
    scene.fighter.stand(20, 12).point(degrees).tap("fire")
    scene.wait(0.06)
    back, down = kick
    assert scene.fighter.velocity == about((back, down - 3 * GRAVITY_A_TICK))


def test_recoil_adds_to_the_speed_that_the_shooter_had():
    scene = armed_with(recoil=10)
    scene.fighter.stand(20, 12).fling(4, 4).point(30).tap("fire")
    scene.wait(0.04)
    assert scene.fighter.velocity == about((4 - 8.66, 4 - 5 - 2 * GRAVITY_A_TICK))


def test_a_shot_is_told_with_its_place_and_aim():
    scene = armed_with()
    scene.fighter.point(90).tap("fire")
    scene.wait()
    assert scene.only(Fired) == Fired(0, "gun", 20.5, GROUND, 1024)
    assert scene.fighter.shots == 1


def test_a_held_button_fires_at_once_and_then_at_each_delay():
    scene = armed_with(delay=0.1, click_delay=0.04)
    scene.fighter.hold(fire=True)
    shots = []
    for _ in range(11):
        scene.wait()
        shots.append(scene.fighter.shots)
    assert shots == [1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 3]


def test_one_click_is_one_shot_however_quick_the_gun():
    scene = armed_with(delay=0.02)
    scene.fighter.tap("fire")
    scene.wait(0.2)
    assert scene.fighter.shots == 1


@pytest.mark.parametrize(("click_delay", "gap"), [(0.06, 0.06), (None, 0.1), (0.5, 0.1)])
def test_a_second_click_waits_for_the_shorter_of_the_two_delays(click_delay, gap):
    scene = armed_with(delay=0.1, click_delay=click_delay)
    scene.fighter.tap("fire")
    scene.wait()
    scene.fighter.tap("fire")
    assert scene.until(lambda: scene.fighter.shots == 2) == pytest.approx(gap)


@pytest.mark.parametrize(("early", "shots"), [(0.1, 2), (0.12, 1)])
def test_a_click_up_to_a_tenth_of_a_second_early_is_kept(early, shots):
    scene = armed_with(delay=0.2)
    scene.fighter.tap("fire")
    scene.wait(0.2 - early)
    scene.fighter.tap("fire")
    scene.wait(0.2)
    assert scene.fighter.shots == shots


def test_switching_weapons_does_not_shorten_the_delay():
    scene = DrawnMatch(RANGE, weapons=["laser", "blaster"])
    scene.fighter.hold(fire=True)
    scene.wait()
    scene.fighter.hold(weapon="blaster")
    assert scene.until(lambda: scene.fighter.shots == 2) == pytest.approx(0.8)


def test_each_shot_spends_one_round_however_many_pellets():
    scene = armed_with(ammo=3, pellets=5)
    before = scene.snapshot
    scene.fighter.tap("fire")
    scene.wait()
    assert scene.fighter.ammo == {"gun": 2}
    assert before.fighters[0].ammo == {"gun": 3}


def test_an_endless_weapon_spends_nothing():
    scene = armed_with(ammo=0)
    scene.fighter.tap("fire")
    scene.wait()
    assert scene.fighter.ammo == {"gun": -1}


def test_an_empty_weapon_only_clicks():
    scene = armed_with(ammo=1, delay=0.04)
    scene.fighter.hold(fire=True)
    scene.wait(0.06)
    assert scene.only(Did, feat="dry_fire") == Did(0, "dry_fire", 20.5, GROUND)
    assert scene.fighter.shots == 1
    assert scene.fighter.weapon == "gun"


def test_a_switch_is_told_once():
    scene = DrawnMatch(RANGE, weapons=["blaster", "laser"])
    scene.fighter.hold(weapon="laser")
    scene.wait(0.06)
    assert scene.fighter.weapon == "laser"
    assert scene.only(Did, feat="switch") == Did(0, "switch", 20.5, GROUND)


def test_a_weapon_can_be_chosen_and_fired_in_one_tick():
    scene = DrawnMatch(RANGE, weapons=["blaster", "laser"])
    scene.fighter.hold(weapon="laser").tap("fire")
    scene.wait()
    assert scene.only(Fired).weapon == "laser"


def test_a_weapon_that_is_not_held_cannot_be_chosen():
    scene = DrawnMatch(RANGE)
    scene.fighter.hold(weapon="laser")
    scene.wait()
    assert scene.fighter.weapon == "blaster"


def test_an_empty_weapon_cannot_be_chosen():
    scene = DrawnMatch(RANGE, arms={"gun": {"ammo": 1}}, weapons=["gun", "blaster"])
    scene.fighter.tap("fire")
    for weapon in ("gun", "blaster", "gun"):
        scene.fighter.hold(weapon=weapon)
        scene.wait()
    assert scene.fighter.weapon == "blaster"


def test_empty_hands_fire_nothing():
    scene = DrawnMatch(RANGE, weapons=[])
    scene.fighter.hold(fire=True)
    scene.wait(0.04)
    assert scene.fighter.weapon == ""
    assert not scene.seen(Fired)


def test_pellets_leave_in_an_even_fan_round_the_aim():
    scene = armed_with(pellets=4, spread=40)
    scene.fighter.point(90).tap("fire")
    scene.wait()
    assert angles(scene) == about([75, 85, 95, 105])


def test_a_lone_pellet_lands_anywhere_in_its_spread():
    scene = armed_with(spread=40, delay=0.02, ammo=0, speed=5)
    scene.fighter.point(90).hold(fire=True)
    scene.wait(0.8)
    assert 70 <= min(angles(scene)) < 74
    assert 106 < max(angles(scene)) <= 110


def test_the_same_seed_scatters_the_same_way():
    def scatter(seed):
        scene = DrawnMatch(RANGE, seed=seed, arms={"gun": {"spread": 40}}, weapons=["gun"])
        scene.fighter.point(90).tap("fire")
        scene.wait()
        return angles(scene)

    assert scatter(seed=1) == scatter(seed=1)
    assert scatter(seed=1) != scatter(seed=2)


def test_a_shot_takes_none_of_the_shooters_speed():
    scene = armed_with(speed=50)
    scene.fighter.stand(20, 12).fling(30, 30).point(120).tap("fire")
    scene.wait()
    (shot,) = scene.shots
    assert (shot.vx, shot.vy) == about((-25, 43.3), within=0.05)


def test_the_button_repeats_each_time_that_it_is_held():
    scene = armed_with(delay=0.04)
    scene.fighter.tap("fire").hold(fire=True)
    scene.wait(0.1)
    assert scene.fighter.shots == 3


def test_a_weapon_of_one_shot_waits_the_whole_time_for_each_reload():
    scene = DrawnMatch(RANGE, arms={"gun": {"ammo": 1, "delay": 0.02}}, weapons=["gun"], dry_reload=0.1)
    scene.fighter.hold(fire=True)
    scene.wait()
    assert scene.until(lambda: scene.fighter.shots == 2) == pytest.approx(0.12)
    assert scene.until(lambda: scene.fighter.shots == 3) == pytest.approx(0.12)


@pytest.mark.parametrize("dud", [{"blast_damage": 50}, {"blast_radius": 5}])
def test_a_blast_with_no_reach_or_no_damage_does_not_put_off_a_reload(dud):
    arms = {"gun": {"ammo": 1}, "dud": {"damage": 0, **dud}}
    scene = DrawnMatch(RANGE, arms=arms, weapons=["gun", "dud"], dry_reload=0.1)
    scene.fighter.tap("fire")
    scene.wait(0.14)
    assert scene.fighter.ammo["gun"] == 1
