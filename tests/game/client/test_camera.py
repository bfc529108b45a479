import random

import pytest

from components.units import VIEW_HEIGHT, VIEW_WIDTH
from game.client.scene.bounds import Bounds
from game.client.scene.camera import Camera
from game.client.scene.framing import arena_bounds
from game.net.viewpoint import SIGHT
from tests.rigs.made_up_tiles import terrain_for


@pytest.mark.parametrize("size", [(1024, 768), (1280, 720), (3840, 2160), (3440, 1440), (600, 900)])
def test_every_window_shows_the_same_amount_of_world(size):
    camera = Camera()
    camera.resize(*size)
    left, bottom, right, top = camera.bounds()
    assert (right - left) * (top - bottom) == pytest.approx(VIEW_WIDTH * VIEW_HEIGHT)
    assert (right - left) / (top - bottom) == pytest.approx(size[0] / size[1])


def test_zooming_keeps_the_place_under_the_pointer():
    camera = Camera()
    camera.jump_to(30, 20)
    place = camera.to_world(100, 600)
    camera.zoom_at(1.7, 100, 600)
    assert camera.zoom == 1.7
    assert camera.to_screen(*place) == pytest.approx((100, 600))


def test_fit_shows_a_whole_map():
    camera = Camera()
    camera.fit(600, 250)
    left, bottom, right, top = camera.bounds()
    assert (left, right) == pytest.approx((0, 600))
    assert bottom < 0
    assert top > 250


@pytest.mark.parametrize(("look_ahead", "lead"), [(0, 0), (0.5, 4)])
def test_it_leads_a_runner_only_by_the_look_ahead(look_ahead, lead):
    camera = Camera(look_ahead=look_ahead)
    for frame in range(120):
        camera.follow(frame * 0.5, 3, 1 / 60, look=(1, 0))
    assert (camera.x, camera.y) == pytest.approx((59.5 + lead, 3))


def test_it_glides_to_a_respawn():
    camera = Camera()
    camera.jump_to(0, 0)
    camera.follow(40, 0, 1 / 60)
    assert 0 < camera.x < 10
    camera.follow(40, 0, 1)
    assert camera.x == pytest.approx(40, abs=0.01)


def view_from(x, y, arena, look=(0, 0)):
    camera = Camera(look_ahead=1)
    camera.arena = arena
    camera.follow(x, y, 10, look)
    return camera.bounds()


def places_in_arenas():
    dice = random.Random(1)
    for _ in range(300):
        arena = Bounds(0, 0, dice.uniform(5, 120), dice.uniform(5, 70))
        yield dice.uniform(0, arena.right), dice.uniform(0, arena.top), arena


def test_the_arena_is_the_open_space_within_a_thick_wall():
    terrain = terrain_for("#########\n" * 4 + "######.S#\n" + "#########\n" * 5)
    assert arena_bounds(terrain) == (4, 2, 10, 9)


def test_in_a_corner_it_shows_more_of_the_arena():
    assert view_from(2.5, 3.5, Bounds(0, 0, 100, 60)).middle == pytest.approx((10.5, 7.9), abs=0.1)


def test_far_from_the_edges_it_is_on_the_fighter():
    assert view_from(50, 30, Bounds(0, 0, 100, 60)).middle == pytest.approx((50, 30))


def test_keeping_to_the_map_hides_no_one_who_can_see_you():
    for x, y, arena in places_in_arenas():
        left, bottom, right, top = view_from(x, y, None)
        seen = Bounds(max(left, 0), max(bottom, 0), min(right, arena.right), min(top, arena.top))
        assert view_from(x, y, arena).grown(1e-9).covers(seen)


@pytest.mark.parametrize("look", [(1, 1), (-1, -1)])
def test_it_shows_nothing_that_a_server_does_not_send(look):
    for x, y, arena in places_in_arenas():
        sent = Bounds(x - SIGHT.half_width, y - SIGHT.half_height, x + SIGHT.half_width, y + SIGHT.half_height)
        assert sent.covers(view_from(x, y, arena, look))


def test_it_always_moves_the_way_that_the_fighter_does():
    for x, y, arena in places_in_arenas():
        before = view_from(x, y, arena)
        after = view_from(x + 0.1, y + 0.1, arena)
        assert 0.03 < after.left - before.left < 0.1001
        assert 0.03 < after.bottom - before.bottom < 0.1001
