import itertools
from dataclasses import replace
from types import SimpleNamespace
from typing import get_args

import numpy as np
import pytest

from components.specs.map import MapSpec
from components.specs.theme import LayerSpec, Silhouette, ThemeSpec
from components.tiles import TileKind
from game.client.scene import Landscape, scenery_of, theme_of
from game.client.scene.backdrop import backdrop
from game.client.scene.colours import rgb
from systems.layout import read_layout
from tests.rigs.arena import rules_for

THEMES = ("meadow", "ember", "frost", "lagoon", "neon", "ironworks", "steeple")
SAMPLER = """
....................
....................
.####.XXX.^^^.===...
.####.XXX.^^^.......
....................
#######...##########
"""


def layout(picture):
    return read_layout(picture if isinstance(picture, MapSpec) else MapSpec(tiles=picture))


def landscape(screenshots, picture, theme="meadow", quality="default"):
    theme = screenshots.content.theme(theme) if isinstance(theme, str) else theme
    content = screenshots.content
    return screenshots.keep(
        Landscape(screenshots.window, scenery_of(content, layout(picture), theme, rules_for("S"), quality))
    )


def shot(screenshots, land, **options):
    return screenshots.picture(lambda: land.draw(screenshots.camera, 0), **options)


def assert_paints_every_pixel(screenshots, land):
    assert (shot(screenshots, land) == shot(screenshots, land, over=(255, 0, 255))).all()


@pytest.mark.parametrize("quality", ["low", "high"])
@pytest.mark.parametrize("theme", THEMES)
def test_every_pixel_is_painted_wherever_the_camera_is(screenshots, theme, quality):
    land = landscape(screenshots, SAMPLER, theme, quality)
    for place in ((10, 3, 1), (-31.3, -7.7, 1), (500, 300, 4), (9, -400, 1), (10, 3, 0.1)):
        screenshots.look_at(*place)
        assert_paints_every_pixel(screenshots, land)


def test_every_pixel_is_painted_on_a_dense_display(screenshots, monkeypatch):
    window = screenshots.window
    size = screenshots.window.size
    land = landscape(screenshots, SAMPLER)
    screenshots.look_at(10, 3, 1)
    plain = shot(screenshots, land)
    monkeypatch.setattr(window, "get_pixel_ratio", lambda: 2)
    monkeypatch.setattr(land, "_window", SimpleNamespace(width=size[0] // 2, height=size[1] // 2))
    assert np.abs(shot(screenshots, land) - plain).max() <= 2


@pytest.mark.parametrize("border", ["#", "X"])
def test_every_pixel_is_painted_round_a_closed_cave(screenshots, border):
    tiles = np.pad(np.random.default_rng(0).choice(list("..##X^="), (12, 20)), 1, constant_values=border)
    land = landscape(screenshots, "\n".join(map("".join, tiles)))
    for place in ((0.3, 0.7, 1), (21, 13, 2), (-60, -60, 1)):
        screenshots.look_at(*place)
        assert_paints_every_pixel(screenshots, land)


@pytest.mark.parametrize("ends", [(0, 0.2, 0), (1, 15, 0.9), (0.5, 15, 0)])
def test_any_legal_theme_paints_every_pixel(screenshots, ends):
    height, relief, parallax = ends
    layers = [LayerSpec(shape=shape, height=height, relief=relief, parallax=parallax) for shape in get_args(Silhouette)]
    for chosen in ((), layers[:1], [LayerSpec(height=0.1), *layers[:7]], layers[-8:]):
        land = landscape(screenshots, SAMPLER, ThemeSpec(layers=chosen))
        for y in (20, 90):
            screenshots.look_at(10, y, 1)
            assert_paints_every_pixel(screenshots, land)


@pytest.mark.parametrize("theme", THEMES)
def test_each_kind_of_ground_has_a_look_of_its_own(screenshots, theme):
    screenshots.look_at(10, 3)
    picture = shot(screenshots, landscape(screenshots, SAMPLER, theme))
    places = ((3, 2.8), (7.5, 3), (11.5, 3), (15.5, 3.85))
    colours = [screenshots.around(picture, *place, 0.1).mean(axis=(0, 1)) for place in places]
    assert min(np.linalg.norm(a - b) for a, b in itertools.combinations(colours, 2)) > 40


def test_a_new_kind_of_tile_looks_like_the_ground_that_does_the_same(screenshots):
    plain = layout(SAMPLER)
    with_glass = replace(
        plain,
        kinds=(*plain.kinds, TileKind("glass", blocks=True)),
        tiles=np.where(plain.terrain.named("unhookable"), len(plain.kinds), plain.tiles),
    )
    land = landscape(screenshots, SAMPLER)
    screenshots.look_at(10, 3)
    metal = shot(screenshots, land)
    land.update(with_glass)
    assert (shot(screenshots, land) == metal).all()


def test_ground_has_a_lit_top_round_corners_and_no_grid(screenshots):
    theme = screenshots.content.theme("meadow").model_copy(update={"decorations": (), "layers": ()})
    screenshots.look_at(3, 3, 4)
    picture = shot(screenshots, landscape(screenshots, SAMPLER, theme, "low"))
    assert tuple(screenshots.around(picture, 3, 3.92)[0, 0]) == rgb(theme.ground.top_light)
    assert screenshots.around(picture, 0.95, 1.95)[0, 0, 2] > 150  # sky
    assert (screenshots.around(picture, 2, 2.5, 0.1) == rgb(theme.ground.rock)).all()


def test_an_edit_changes_only_its_own_neighbourhood(screenshots):
    rows = ["." * 60] * 9 + ["#" * 60] * 3
    land = landscape(screenshots, "\n".join(rows))
    screenshots.look_at(30, 6, 1)
    before = shot(screenshots, land)
    rows[5] = "." * 40 + "X" + "." * 19
    land.update(layout("\n".join(rows)))
    xs = np.flatnonzero((shot(screenshots, land) != before).any(axis=(0, 2)))
    assert 36 < screenshots.camera.to_world(xs[0], 0)[0] < 40
    assert 41 < screenshots.camera.to_world(xs[-1], 0)[0] < 45


def test_the_picture_does_not_depend_on_where_the_camera_has_been(screenshots):
    spec = screenshots.content.map("foundry")
    fresh = landscape(screenshots, spec)
    travelled = landscape(screenshots, spec)
    for x in range(40, 81, 4):
        screenshots.look_at(x, 30, 1)
        last = shot(screenshots, travelled)
    assert np.abs(shot(screenshots, fresh) - last).max() <= 2


def test_a_change_of_theme_looks_as_if_the_map_had_always_worn_it(screenshots):
    screenshots.look_at(10, 3)
    land = landscape(screenshots, SAMPLER, "meadow")
    shot(screenshots, land)
    frost = screenshots.content.theme("frost")
    land.show(scenery_of(screenshots.content, layout(SAMPLER), frost, rules_for("S"), "default"))
    assert (shot(screenshots, land) == shot(screenshots, landscape(screenshots, SAMPLER, "frost"))).all()


def test_a_theme_that_is_not_installed_gives_way_to_the_default(screenshots):
    assert theme_of(screenshots.content, MapSpec(tiles="S", theme="nowhere")) == screenshots.content.theme("meadow")


@pytest.mark.parametrize("theme", THEMES)
def test_a_backdrop_looks_the_same_with_its_pillars_as_in_slices_alone(screenshots, theme, monkeypatch):
    with_pillars = landscape(screenshots, SAMPLER, theme)
    monkeypatch.setattr("game.client.scene.pillars.NARROWEST", np.inf)
    monkeypatch.setattr("game.client.scene.scenery.backdrop", backdrop.__wrapped__)
    without = landscape(screenshots, SAMPLER, theme)
    for place in ((10, 8, 1), (300, 60, 1)):
        screenshots.look_at(*place)
        differs = np.abs(shot(screenshots, with_pillars) - shot(screenshots, without)).max(axis=2) > 3
        assert (differs[1:] & differs[:-1]).sum() < 20  # a smoothed foot may differ in one row
