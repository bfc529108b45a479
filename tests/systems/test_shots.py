"""How bullets and beams fly, and whom they touch."""

import math

import pytest

from components.events import Beamed, Blasted, Hurt, Struck
from tests.rigs.arena import GROUND, ROOM, DrawnMatch, about, field

RANGE = field("....................S")
DUEL = field("..S.......S")
HITBOX = 0.55
FLOATING = {"gravity": 5, "air_friction": 0}  # fighters in the air hardly move in a tick


def armed(picture, **figures):
    return DrawnMatch(picture, arms={"gun": figures}, weapons=["gun"], tuning=FLOATING)


def test_a_bullet_flies_straight_at_its_speed_from_the_tick_that_it_is_fired():
    scene = armed(RANGE, speed=50)
    scene.fighter.point(45).tap("fire")
    scene.wait(0.1)
    (shot,) = scene.shots
    assert (shot.owner, shot.weapon) == (0, "gun")
    assert (shot.x, shot.y) == about((20.5 + 3.536, GROUND + 3.536))


def test_each_shot_keeps_an_id_of_its_own():
    scene = armed(RANGE, pellets=2)
    scene.fighter.tap("fire")
    scene.wait()
    first, second = (shot.id for shot in scene.shots)
    scene.wait()
    assert first < second
    assert [shot.id for shot in scene.shots] == [first, second]


def test_gravity_bends_a_bullet():
    scene = armed(RANGE, speed=50, gravity=20)
    scene.fighter.tap("fire")
    scene.wait(0.1)
    assert (scene.shots[0].vx, scene.shots[0].vy) == about((50, -2))


def test_a_bullet_lasts_for_its_lifetime():
    scene = armed(RANGE, speed=10, lifetime=0.1)
    scene.fighter.tap("fire")
    scene.wait(0.08)
    assert scene.shots
    scene.wait()
    assert not scene.shots
    assert not scene.seen(Blasted)


def test_a_bullet_ends_two_tiles_below_the_map():
    scene = armed("S..\n#..", speed=50, blast_radius=1)
    scene.fighter.stand(1.5, 1.5).point(270).tap("fire")
    scene.wait(0.1)
    assert scene.only(Blasted).y == about(-2.5)


@pytest.mark.parametrize(
    ("degrees", "struck"),
    [(0, (12.99, 7, -1, 0)), (180, (1.01, 7, 1, 0)), (90, (7, 12.99, 0, -1)), (270, (7, 1.01, 0, 1))],
)
def test_a_bullet_ends_just_short_of_a_wall(degrees, struck):
    scene = armed(ROOM, speed=250)
    scene.fighter.stand(7, 7).point(degrees).tap("fire")
    scene.wait(0.04)
    assert scene.only(Struck) == Struck("gun", *(about(value, within=0.005) for value in struck))
    assert not scene.shots


@pytest.mark.parametrize(
    ("start", "place", "velocity"),
    [((12, 5), (10.46, 8.54), (-176.8, 176.8)), ((5, 12), (8.54, 10.46), (176.8, -176.8))],
)
def test_a_bullet_with_a_bounce_is_mirrored_and_loses_no_distance(start, place, velocity):
    scene = armed(ROOM, speed=250, bounces=1)
    scene.fighter.stand(*start).point(45).tap("fire")
    scene.wait()
    (shot,) = scene.shots
    assert (shot.x, shot.y) == about(place, within=0.03)
    assert (shot.vx, shot.vy) == about(velocity, within=0.1)


@pytest.mark.parametrize("bounces", [0, 1, 3])
def test_a_shot_bounces_only_so_many_times(bounces):
    scene = armed(ROOM, behaviour="beam", range=200, bounces=bounces)
    scene.fighter.tap("fire")
    scene.wait()
    assert len(scene.seen(Struck)) == bounces + 1


def test_a_beam_is_told_with_its_path_whose_length_is_the_range():
    scene = armed(ROOM, behaviour="beam", range=12, bounces=2)
    scene.fighter.tap("fire")
    scene.wait()
    path = ((3.5, GROUND), about((12.99, GROUND)), about((10.48, GROUND)))
    assert scene.only(Beamed) == Beamed(0, "gun", path)
    assert not scene.shots


def test_a_shot_never_hits_its_owner():
    scene = DrawnMatch(ROOM, arms={"gun": {"behaviour": "beam", "bounces": 1}}, weapons=["gun"], friendly_fire=True)
    scene.fighter.point(180).tap("fire")
    scene.wait()
    assert not scene.seen(Hurt)


@pytest.mark.parametrize("degrees", [0, 90, 180, 270, 45])
@pytest.mark.parametrize(("aside", "hit"), [(0.83, True), (-0.83, True), (0.87, False), (-0.87, False)])
def test_a_shot_hits_when_its_edge_touches_the_hitbox(degrees, aside, hit):
    scene = armed(DUEL, behaviour="beam", radius=0.3)
    shooter, target = scene.fighters
    along_x = math.cos(math.radians(degrees))
    along_y = math.sin(math.radians(degrees))
    target.stand(20 + 5 * along_x - aside * along_y, 12 + 5 * along_y + aside * along_x)
    shooter.stand(20, 12).point(degrees).tap("fire")
    scene.wait()
    assert bool(scene.seen(Hurt)) == hit


@pytest.mark.parametrize(("dx", "dy"), [(3, 4), (-4, -3)])
def test_a_beam_ends_where_it_touches_a_fighter(dx, dy):
    scene = armed(DUEL, behaviour="beam", radius=0.2)
    shooter, target = scene.fighters
    target.stand(20 + dx, 12 + dy)
    shooter.stand(20, 12).point_at(target).tap("fire")
    scene.wait()
    share = (5 - HITBOX - 0.2) / 5
    assert scene.only(Beamed).path[-1] == about((20 + dx * share, 12 + dy * share))
    assert not scene.seen(Struck)


@pytest.mark.parametrize(("shooter", "degrees"), [(0, 0), (2, 180)])
def test_a_shot_stops_at_the_nearer_of_two(shooter, degrees):
    scene = armed(field("..S..S..S"), behaviour="beam")
    scene.fighters[shooter].point(degrees).tap("fire")
    scene.wait()
    assert scene.only(Hurt).player == 1


@pytest.mark.parametrize("bystander", [(0.6, GROUND), (20, 10)])
def test_a_bystander_out_of_the_line_shields_no_one(bystander):
    scene = armed(field("..S..S..S"), behaviour="beam")
    scene.fighters[1].stand(*bystander)
    scene.fighter.tap("fire")
    scene.wait()
    assert scene.only(Hurt).player == 2


def test_a_shot_passes_a_team_mate_and_hits_the_enemy_behind():
    scene = DrawnMatch(field("..r..r..b"), teams=True, weapons=["laser"])
    scene.fighter.tap("fire")
    scene.wait()
    assert scene.only(Hurt).player == 2


CROSSINGS = [(0, (0, 1)), (0, (0, -1)), (90, (1, 0)), (90, (-1, 0))]


def crossing_the_line_of_fire(degrees, way, start, **figures):
    """The target is 3 tiles from the shooter, and in the next tick moves 3 tiles across the line from `start`."""
    scene = DrawnMatch(
        DUEL, arms={"gun": {"radius": 0.05, **figures}}, weapons=["gun"], tuning=FLOATING | {"max_speed": 150}
    )
    shooter, target = scene.fighters
    dx, dy = way
    target.stand(20 + 3 * abs(dy) + start * dx, 12 + 3 * abs(dx) + start * dy).fling(150 * dx, 150 * dy)
    shooter.stand(20, 12).point(degrees).tap("fire")
    scene.wait()
    return scene


@pytest.mark.parametrize(("degrees", "way"), CROSSINGS)
@pytest.mark.parametrize(("start", "hit"), [(-1.5, True), (-3, False), (0, False)])
def test_a_bullet_hits_one_who_crosses_its_path_just_as_it_passes(degrees, way, start, hit):
    scene = crossing_the_line_of_fire(degrees, way, start, speed=300)
    assert bool(scene.seen(Hurt)) == hit


@pytest.mark.parametrize(("degrees", "way"), CROSSINGS)
@pytest.mark.parametrize(("start", "hit"), [(-3, True), (-1.5, False), (0, False)])
def test_a_beam_hits_a_fighter_where_the_tick_has_left_it(degrees, way, start, hit):
    scene = crossing_the_line_of_fire(degrees, way, start, behaviour="beam", range=6)
    assert bool(scene.seen(Hurt)) == hit


def test_a_shot_in_the_air_outlives_its_owner_and_still_earns_the_kill():
    scene = DrawnMatch(DUEL, health=10)
    shooter, target = scene.fighters
    shooter.tap("fire")
    scene.wait()
    shooter.fall_out()
    scene.until(lambda: not target.alive)
    assert shooter.kills == 1


def test_a_bullet_misses_one_who_has_left_its_path_since_it_was_fired():
    scene = DrawnMatch(DUEL)
    shooter, target = scene.fighters
    shooter.tap("fire")
    scene.wait()
    target.stand(10.5, 10)
    scene.wait(0.2)
    assert not scene.seen(Hurt)


def test_of_two_in_one_place_a_shot_hits_the_first_player():
    scene = DrawnMatch(field("..S..S..S"), weapons=["laser"])
    scene.fighters[2].stand(5.5, GROUND)
    scene.fighter.tap("fire")
    scene.wait()
    assert scene.only(Hurt).player == 1


@pytest.mark.parametrize(("dx", "dy"), [(1, 0), (-1, 0), (0, 1), (0, -1)])
@pytest.mark.parametrize("distance", [0.3, 1.2], ids=["point-blank", "just in reach"])
def test_a_bullet_hits_in_the_first_tick_that_it_touches(dx, dy, distance):
    scene = armed(DUEL, speed=60)
    shooter, target = scene.fighters
    target.stand(20 + distance * dx, 12 + distance * dy)
    shooter.stand(20, 12).point_at(target).tap("fire")
    scene.wait()
    assert scene.seen(Hurt)
