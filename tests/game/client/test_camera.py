import pytest

from components.units import VIEW_HEIGHT, VIEW_WIDTH
from game.client.scene.camera import Camera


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
