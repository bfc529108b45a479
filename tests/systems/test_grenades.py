"""A grenade's flight and bounces."""

import math

import pytest

from components.events import Blasted, Hurt, Struck
from tests.rigs.arena import ROOM, DrawnMatch, about, field

RANGE = field("..S")
RADIUS = 0.2
NEVER = 1000


def thrown(picture, start, degrees, **figures):
    """One tick after the throw. Unless the figures say otherwise, it is weightless and nothing but its fuse ends it."""
    grenade = {"behaviour": "grenade", "speed": 20, "radius": RADIUS, "burst_speed": NEVER, "blast_radius": 0.1}
    scene = DrawnMatch(picture, arms={"gun": grenade | figures}, weapons=["gun"])
    scene.fighter.stand(*start).point(degrees).tap("fire")
    scene.wait()
    return scene


def velocity(scene):
    return scene.shots[0].vx, scene.shots[0].vy


@pytest.mark.parametrize("speed", [5, 60])
def test_a_grenade_flies_in_an_arc_under_its_own_gravity(speed):
    scene = thrown(RANGE, (5, 12), 0, speed=speed, gravity=20)
    scene.wait(0.18)
    (grenade,) = scene.shots
    assert (grenade.x, grenade.y) == about((5 + speed * 0.2, 12 - 0.4), within=0.05)
    assert velocity(scene) == about((speed, -4))
    assert not scene.seen(Struck)


def test_a_grenade_bursts_where_it_is_when_its_fuse_ends():
    scene = thrown(RANGE, (5, 12), 0, lifetime=0.2)
    assert scene.until(lambda: not scene.shots) == pytest.approx(0.18)
    assert scene.only(Blasted) == Blasted(0, "gun", about(9), about(12))


def test_falling_freely_does_not_set_off_the_touchiest_grenade():
    scene = thrown(RANGE, (5, 12), 0, speed=60, gravity=100, burst_speed=0)
    scene.wait(0.2)
    assert scene.shots


@pytest.mark.parametrize(
    ("start", "degrees", "normal"),
    [((11, 7), 0, (-1, 0)), ((3, 7), 180, (1, 0)), ((7, 11), 90, (0, -1)), ((7, 3), 270, (0, 1))],
)
def test_a_grenade_bounces_off_a_wall_with_its_share_of_the_speed(start, degrees, normal):
    scene = thrown(ROOM, start, degrees, elasticity=0.4)
    scene.wait(0.16)
    away_x, away_y = normal
    assert velocity(scene) == about((8 * away_x, 8 * away_y))
    place = about(7 - 5.8 * away_x, within=0.2), about(7 - 5.8 * away_y, within=0.2)
    assert scene.only(Struck) == Struck("gun", *place, about(away_x), about(away_y))


@pytest.mark.parametrize("speed", [20, 40, 60])
@pytest.mark.parametrize("start", [11, 11.2, 11.4, 11.6])
def test_a_bounce_keeps_the_same_share_wherever_in_the_tick_it_comes(start, speed):
    scene = thrown(ROOM, (start, 7), 0, speed=speed, radius=0.4, elasticity=0.4)
    scene.wait(0.14)
    assert velocity(scene) == about((-0.4 * speed, 0))


@pytest.mark.parametrize(
    ("start", "degrees", "wall"),
    [
        ((2, 1.5), 180, (RADIUS, 1.5)),
        ((2, 9.5), 180, (RADIUS, 9.5)),
        ((8, 9.5), 0, (10 - RADIUS, 9.5)),
        ((8, 1.5), 0, (10 - RADIUS, 1.5)),
        ((0.5, 8), 90, (0.5, 10 - RADIUS)),
        ((9.5, 8), 90, (9.5, 10 - RADIUS)),
    ],
)
def test_the_sides_and_top_of_the_map_stop_a_grenade(start, degrees, wall):
    scene = thrown(field("..S", floor="#" * 10, sky=8), start, degrees, speed=10, burst_speed=0)
    scene.wait(0.24)
    blast = scene.only(Blasted)
    assert (blast.x, blast.y) == about(wall, within=0.21)


@pytest.mark.parametrize(("speed", "bursts"), [(8.5, False), (9.5, True)])
@pytest.mark.parametrize(("start", "degrees"), [((12, 7), 0), ((7, 2), 270)])
def test_a_grenade_bursts_on_a_wall_only_if_it_meets_it_hard_enough(start, degrees, speed, bursts):
    scene = thrown(ROOM, start, degrees, speed=speed, burst_speed=9)
    scene.wait(0.14)
    assert bool(scene.seen(Blasted)) == bursts


def test_a_fast_grenade_bursts_at_the_wall_and_not_where_it_would_have_bounced_to():
    scene = thrown(ROOM, (11, 7), 0, speed=300, radius=0.4, elasticity=1, burst_speed=9)
    assert scene.only(Blasted).x == about(12.8, within=0.2)


@pytest.mark.parametrize(("speed", "heard"), [(1.8, False), (2.2, True)])
def test_a_soft_bounce_is_silent(speed, heard):
    scene = thrown(ROOM, (12.5, 7), 0, speed=speed)
    scene.wait(0.24)
    assert scene.shots[0].vx < 0
    assert bool(scene.seen(Struck)) == heard


def test_a_glancing_bounce_rubs_off_some_of_the_speed_along_the_floor():
    scene = thrown(RANGE, (5, 2), -20, elasticity=0.5)
    scene.wait(0.2)
    along = 20 * math.cos(math.radians(20))
    into = 20 * math.sin(math.radians(20))
    assert velocity(scene) == about((along - 0.6 * 1.5 * into, 0.5 * into), within=0.05)


def test_a_grenade_comes_to_rest_on_the_floor_and_not_sunk_into_it():
    scene = thrown(RANGE, (5, 1.5), 270, speed=10, radius=0.4, gravity=30, elasticity=0)
    scene.wait(0.6)
    assert scene.shots[0].y == about(1.4)


def test_the_gentlest_touch_sets_off_a_grenade_with_no_burst_speed():
    scene = thrown(RANGE, (5, 1.5), -10, speed=3, radius=0.4, burst_speed=0)
    scene.wait(0.26)
    assert scene.seen(Blasted)


def test_a_grenade_passes_through_platforms_and_deadly_tiles():
    scene = thrown(field("=====", "^^^^^", ".", "......S"), (2.5, 7), 270)
    scene.wait(0.2)
    assert scene.shots[0].y == about(2.6)


@pytest.mark.parametrize(
    ("start", "degrees", "face"),
    [((5.5, 7), 270, (5.5, 5.2)), ((5.5, 1.5), 90, (5.5, 2.8)), ((2, 3.5), 0, (3.8, 3.5)), ((9, 4.5), 180, (7.2, 4.5))],
)
@pytest.mark.parametrize("tile", "#X")
def test_a_block_in_the_air_is_solid_to_a_grenade_on_every_side(start, degrees, face, tile):
    row = "...." + tile * 3
    scene = thrown(field(row, row, ".", "S"), start, degrees, speed=10, burst_speed=0)
    scene.wait(0.24)
    blast = scene.only(Blasted)
    assert (blast.x, blast.y) == about(face, within=0.21)


def test_a_grenade_falls_out_through_a_gap_in_the_floor():
    scene = thrown("S......\n###.###", (3.5, 1.5), 270)
    scene.wait(0.2)
    assert scene.only(Blasted).y < -2


def test_a_grenade_bursts_on_a_fighter_and_hits_them_too():
    scene = thrown(field("..S....S"), (2.5, 1.5), 0, damage=7)
    scene.wait(0.3)
    assert scene.only(Blasted).x == about(7.5 - 0.55 - RADIUS)
    assert scene.only(Hurt).damage == 7


def test_grenades_pass_through_each_other():
    scene = thrown(RANGE, (5, 12), 0, pellets=2)
    scene.wait(0.1)
    assert [(shot.x, shot.y) for shot in scene.shots] == [about((7.4, 12))] * 2


def test_one_grenade_flies_on_when_another_has_burst():
    scene = thrown(RANGE, (5, 2), 0, pellets=2, spread=180, burst_speed=0)
    scene.wait(0.18)
    assert len(scene.seen(Blasted)) == 1
    assert (scene.shots[0].x, scene.shots[0].y) == about((7.83, 4.83))


def test_no_grenade_goes_faster_than_300_tiles_a_second():
    scene = thrown(field("..S", sky=80), (5, 80), 270, speed=300, gravity=200)
    scene.wait(0.1)
    assert scene.shots[0].vy == about(-304, within=0.1)


@pytest.mark.parametrize("start", [12, 12.1, 12.2, 12.3])
def test_a_small_fast_grenade_never_bursts_inside_the_wall(start):
    scene = thrown(ROOM, (start, 7), 0, speed=17, radius=0.02, burst_speed=0)
    scene.wait(0.1)
    assert 12.6 < scene.only(Blasted).x < 13
