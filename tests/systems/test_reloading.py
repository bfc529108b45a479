import pytest

from components.config import MatchConfig
from components.events import Fired
from components.units import ticks
from game.content import load_content
from game.match import Match
from tests.rigs.arena import DrawnMatch, rules_for

HALL = """
    ########################
    #......................#
    #.S..........g.......S.#
    ########################
"""
ARMS = {"pistol": {"ammo": 2, "delay": 0.1}, "fan": {"ammo": 0, "damage": 0, "knockback": 9}}


def run_dry(scene, weapon):
    fighter = scene.fighter
    fighter.point(90).hold(weapon=weapon, fire=True)
    scene.until(lambda: fighter.ammo[weapon] == 0)
    fighter.hold(weapon="", fire=False)


@pytest.mark.parametrize(("mode", "seconds"), [({}, 5), ({"dry_reload": 2}, 2)])
def test_a_dry_fighter_is_fully_reloaded_after_a_wait_each_time(mode, seconds):
    scene = DrawnMatch(HALL, arms=ARMS, weapons=["pistol"], **mode)
    for _ in range(2):
        run_dry(scene, "pistol")
        assert scene.until(lambda: scene.fighter.ammo["pistol"]) == pytest.approx(seconds)
        assert scene.fighter.ammo == {"pistol": 2}


def test_a_mode_can_leave_the_dry_unarmed():
    scene = DrawnMatch(HALL, arms=ARMS, weapons=["pistol"], dry_reload=0)
    run_dry(scene, "pistol")
    scene.wait(20)
    assert scene.fighter.ammo == {"pistol": 0}


@pytest.mark.parametrize(("other", "shots"), [("blaster", 0), ("laser", 0), ("grenade", 0), ("fan", 2)])
def test_there_is_no_reload_while_another_weapon_can_hurt(other, shots):
    scene = DrawnMatch(HALL, arms=ARMS, weapons=["pistol", other])
    run_dry(scene, "pistol")
    scene.wait(6)
    assert scene.fighter.ammo["pistol"] == shots


def test_a_pickup_calls_off_the_reload_and_is_not_reloaded_itself():
    scene = DrawnMatch(HALL, arms=ARMS | {"grenade": {"ammo": 1}}, weapons=["pistol"])
    fighter = scene.fighter
    run_dry(scene, "pistol")
    scene.wait(4)
    fighter.stand(13.5, 1.5)
    scene.wait(3)
    assert fighter.ammo == {"pistol": 0, "grenade": 1}
    run_dry(scene, "grenade")
    assert scene.until(lambda: fighter.ammo["pistol"]) == pytest.approx(5)
    assert fighter.ammo == {"pistol": 2, "grenade": 0}
    assert fighter.weapon == "pistol"


def test_a_mode_with_no_weapons_gives_none():
    scene = DrawnMatch(HALL, weapons=[])
    scene.wait(10)
    assert scene.fighter.ammo == {}


def test_bots_that_have_run_dry_fire_again():
    rules = rules_for(HALL.replace("g", "."), arms=ARMS, weapons=["pistol"], health=1000)
    with Match(MatchConfig(rules, (load_content().seat("regular"),) * 2), seed=1) as match:
        events = [event for _ in range(ticks(30)) for event in match.step().events]
    shooters = [event.player for event in events if isinstance(event, Fired)]
    assert min(shooters.count(0), shooters.count(1)) >= 6
