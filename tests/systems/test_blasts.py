import pytest

from components.events import Blasted, Hurt
from tests.rigs.arena import DrawnMatch, about, field

# It goes off a fiftieth of a tile from the gun, in the tick that it is fired.
BOMB = {"speed": 1, "lifetime": 0.02, "damage": 0, "blast_radius": 6, "blast_damage": 60, "blast_push": 12}
FLOATING = {"gravity": 5, "air_friction": 0}


def blast_with_someone_at(dx, dy, row="..S.......S", **mode):
    scene = DrawnMatch(field(row), arms={"bomb": BOMB}, weapons=["bomb"], tuning=FLOATING, **mode)
    bomber, other = scene.fighters
    other.stand(20 + dx, 12 + dy)
    bomber.stand(20, 12 - 0.02).point(90).tap("fire")
    scene.wait()
    return scene


@pytest.mark.parametrize(("distance", "damage"), [(1, 60), (2, 60), (3, 45), (5, 15), (5.9, 2), (6.1, 0)])
def test_a_blast_does_full_damage_in_its_inner_third_and_none_at_its_edge(distance, damage):
    scene = blast_with_someone_at(-0.6 * distance, 0.8 * distance - 0.01)
    assert scene.fighters[1].health == 100 - damage


@pytest.mark.parametrize(("dx", "dy", "push"), [(1.2, 0.9, (9.6, 7.2)), (-2.4, -3.2, (-3.6, -4.8)), (0, 7, (0, 0))])
def test_a_blast_pushes_away_from_its_centre_and_weakens_likewise(dx, dy, push):
    scene = blast_with_someone_at(dx, dy)
    scene.wait()
    outward, upward = push
    assert scene.fighters[1].velocity == about((outward, upward - 0.2), within=0.05)


def test_a_blast_is_told_and_so_is_each_wound():
    scene = blast_with_someone_at(2.4, -1.8)
    assert scene.only(Blasted) == Blasted(0, "bomb", about(20), about(12))
    assert scene.only(Hurt, player=1) == Hurt(1, 0, "bomb", 45, about(22.4), about(10.2), about(0.8), about(-0.6))


def test_the_owner_takes_half_the_damage_and_all_of_the_push():
    scene = blast_with_someone_at(10, 0)
    scene.wait()
    assert scene.fighter.health == 70
    assert scene.fighter.velocity == about((0, -12.2))
    assert scene.fighter.hits == 0


def test_a_blast_at_a_fighters_very_centre_pushes_it_up():
    scene = DrawnMatch(field("..S.......S"), arms={"bomb": BOMB}, weapons=["bomb"], tuning=FLOATING)
    for fighter in scene.fighters:
        fighter.stand(20, 12)
    scene.fighter.tap("fire")
    scene.wait(0.04)
    assert scene.fighters[1].velocity == about((0, 11.8))


@pytest.mark.parametrize(("friendly_fire", "health"), [(False, 100), (True, 40)])
def test_a_blast_always_pushes_a_team_mate_and_hurts_only_with_friendly_fire(friendly_fire, health):
    scene = blast_with_someone_at(1.5, 0, row="..r.......r", teams=True, friendly_fire=friendly_fire)
    scene.wait()
    assert scene.fighters[1].health == health
    assert scene.fighters[1].vx == about(12)


def test_each_blast_that_hurts_an_enemy_is_one_hit():
    scene = blast_with_someone_at(5, 0)
    scene.wait(0.26)
    scene.fighters[1].stand(25, 12)
    scene.fighter.stand(20, 12).tap("fire")
    scene.wait()
    assert scene.fighter.hits == 2


def test_a_platform_gives_no_shelter():
    scene = DrawnMatch(field("..S", "=====", "..S"), arms={"bomb": BOMB}, weapons=["bomb"])
    scene.fighter.point(90).tap("fire")
    scene.wait()
    assert scene.fighters[1].health == 40
