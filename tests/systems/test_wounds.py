"""Damage, armour, knockback, death, and who is credited with a fall."""

import pytest

from components.events import Died, Hurt
from tests.rigs.arena import GRAVITY_A_TICK, GROUND, DrawnMatch, about, field

DUEL = field("..S.......S")
TRIO = field("..S.......S.......S")


def with_beams(picture, mode=None, **figures):
    beam = {"behaviour": "beam", "delay": 0.02, "ammo": 0, **figures}
    return DrawnMatch(picture, arms={"beam": beam}, weapons=["beam"], tuning={"air_friction": 0}, **mode or {})


def shoot(scene, shooter, target):
    shooter.point_at(target).tap("fire")
    scene.wait()


def test_a_wound_is_told_with_its_place_and_direction():
    scene = with_beams(DUEL, damage=1)
    shooter, target = scene.fighters
    target.stand(6.5, GROUND + 3)
    shoot(scene, shooter, target)
    assert scene.only(Hurt) == Hurt(1, 0, "beam", 1, 6.5, target.y, about(0.8), about(0.6))
    assert target.health == 99


def test_the_knockback_of_every_pellet_pushes_along_the_shot():
    scene = with_beams(DUEL, knockback=5, pellets=2)
    shooter, target = scene.fighters
    target.stand(6.5, GROUND + 3)
    shoot(scene, shooter, target)
    scene.wait(0.04)
    assert target.velocity == about((8, 6 - 3 * GRAVITY_A_TICK))


def test_a_harmless_shot_pushes_but_is_no_wound_and_no_hit():
    scene = with_beams(DUEL, damage=0, knockback=5)
    shooter, target = scene.fighters
    shoot(scene, shooter, target)
    scene.wait()
    assert target.vx == 5
    assert not scene.seen(Hurt)
    assert shooter.hits == 0


def test_a_protected_fighter_is_not_even_pushed():
    scene = with_beams(DUEL, {"spawn_protection": 1}, knockback=5)
    shooter, target = scene.fighters
    shoot(scene, shooter, target)
    scene.wait()
    assert target.vx == 0


def test_harm_begins_in_the_very_tick_that_protection_ends():
    scene = with_beams(DUEL, {"spawn_protection": 0.1})
    shooter, target = scene.fighters
    shooter.hold(fire=True)
    scene.wait(0.06)
    assert target.protected
    assert target.health == 100
    scene.wait()
    assert not target.protected
    assert target.health == 90


def test_protection_does_not_save_from_a_fall():
    scene = DrawnMatch(DUEL, spawn_protection=5)
    scene.fighter.fall_out()
    assert not scene.fighter.alive


@pytest.mark.parametrize(("damage", "health", "armour"), [(10, 97, 8), (50, 65, 0)])
def test_armour_takes_its_share_while_it_lasts(damage, health, armour):
    scene = with_beams(field("..S.......Sa"), damage=damage)
    shooter, target = scene.fighters
    shoot(scene, shooter, target)
    assert target.health == health
    assert target.armour == armour
    assert scene.only(Hurt).damage == damage


def test_one_point_of_health_is_a_life_and_the_next_hit_ends_it():
    scene = with_beams(DUEL, damage=99)
    shooter, target = scene.fighters
    shoot(scene, shooter, target)
    assert target.health == 1
    shoot(scene, shooter, target)
    assert not target.alive


def test_one_point_of_health_does_not_survive_a_fall():
    scene = DrawnMatch(DUEL, health=1)
    scene.fighter.fall_out()
    assert not scene.fighter.alive


def test_a_death_is_told_with_its_place_and_the_killers_health():
    scene = with_beams(DUEL, damage=60)
    shooter, target = scene.fighters
    shoot(scene, target, shooter)
    shoot(scene, shooter, target)
    shoot(scene, shooter, target)
    assert scene.only(Died) == Died(1, 0, "beam", 10.5, GROUND, by_health=40)


def test_a_fighter_dies_once_however_many_pellets_are_to_spare():
    scene = with_beams(DUEL, damage=150, pellets=3)
    shooter, target = scene.fighters
    shoot(scene, shooter, target)
    assert len(scene.seen(Hurt)) == 1
    assert target.deaths == 1
    assert shooter.kills == 1


def test_a_fighter_who_is_shot_dead_as_it_enters_a_hazard_dies_once():
    scene = with_beams(field("..S.......S..^"), damage=100)
    shooter, target = scene.fighters
    target.stand(13.5, GROUND)
    shoot(scene, shooter, target)
    assert scene.only(Died).weapon == "beam"


def test_one_shot_that_hurts_two_enemies_is_one_hit():
    scene = with_beams(TRIO, pellets=2, spread=360)
    scene.fighters[1].point(90).tap("fire")
    scene.wait()
    assert len(scene.seen(Hurt)) == 2
    assert scene.fighters[1].hits == 1


def test_a_fall_by_oneself_is_ones_own_death():
    scene = DrawnMatch(DUEL)
    faller = scene.fighters[1]
    faller.fall_out()
    assert scene.only(Died) == Died(1, 1, "fall", 10.5, about(-3), by_health=0)
    assert faller.deaths == 1
    assert faller.self_deaths == 1
    assert faller.kills == 0


@pytest.mark.parametrize(("after", "killer"), [(0.02, 0), (4, 0), (4.02, 1)])
def test_a_fall_is_the_kill_of_whoever_hit_the_fighter_in_the_last_four_seconds(after, killer):
    scene = with_beams(DUEL)
    shooter, target = scene.fighters
    shoot(scene, shooter, target)
    scene.wait(after - 0.02)
    target.fall_out()
    assert scene.only(Died).by == killer


@pytest.mark.parametrize(("after", "killer"), [(0.1, 1), (0.12, 0)])
def test_the_credit_for_a_hook_runs_from_the_last_tick_that_it_held(after, killer):
    scene = DrawnMatch(DUEL, push_credit=0.1)
    held, holder = scene.fighters
    holder.point(180).hold(hook=True)
    scene.wait(0.3)
    holder.hold(hook=False)
    scene.wait(after - 0.02)
    held.fall_out()
    assert scene.only(Died).by == killer


def test_a_hook_on_a_wall_earns_no_ones_fall():
    scene = DrawnMatch(field("..S.......S..#"))
    faller, swinger = scene.fighters
    swinger.hold(hook=True)
    scene.wait(0.06)
    faller.fall_out()
    assert scene.only(Died).by == 0


def test_the_last_enemy_to_push_earns_the_fall():
    scene = with_beams(TRIO, damage=0)
    left, target, right = scene.fighters
    shoot(scene, left, target)
    shoot(scene, right, target)
    target.fall_out()
    assert scene.only(Died).by == 2


def test_a_team_mates_push_neither_earns_a_fall_nor_takes_it_from_an_enemy():
    scene = with_beams(field("..b.......r.......r"), {"teams": True, "friendly_fire": True})
    enemy, target, mate = scene.fighters
    shoot(scene, enemy, target)
    shoot(scene, mate, target)
    target.fall_out()
    assert scene.only(Died).by == 0


def test_a_pusher_who_has_died_since_still_earns_the_fall():
    scene = with_beams(DUEL)
    shooter, target = scene.fighters
    shoot(scene, shooter, target)
    shooter.fall_out()
    target.fall_out()
    assert scene.only(Died, player=1).by_health == 0
    assert shooter.kills == 1


def test_a_push_is_forgotten_with_the_life():
    scene = with_beams(DUEL, {"respawn_time": 0.1})
    shooter, target = scene.fighters
    shoot(scene, shooter, target)
    target.fall_out()
    scene.until(lambda: target.alive)
    target.fall_out()
    assert [death.by for death in scene.seen(Died)] == [0, 1]
