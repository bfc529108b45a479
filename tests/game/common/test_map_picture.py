from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from components.specs.tile import TileSpec
from components.tiles import TILE_KINDS, Terrain, TileKind, code_of
from game.common.map_picture import MapPalette, paint_map

SKY = (0, 0, 0)
PALETTE = MapPalette(rock=(90, 90, 90), platform=(0, 200, 0), spikes=(200, 0, 0), metal=(250, 250, 250))
TILE = 10  # pixels
BLUE = (0, 0, 200)


def blue(name, **keys):
    return TileKind.of(name, TileSpec(colour="#0000c8", **keys))


def painted(codes, palette=PALETTE, kinds=TILE_KINDS):
    """A column of tiles, given from the bottom up."""
    picture = Image.new("RGB", (TILE, TILE * len(codes)), SKY)
    paint_map(picture, Terrain(np.array(codes, np.uint8)[:, None], kinds), palette)
    return picture


@pytest.mark.parametrize(
    ("kind", "colour"),
    [
        (TileKind("mist"), SKY),
        (TileKind("brick", blocks=True, holds_hook=True), PALETTE.rock),
        (TileKind("glass", blocks=True), PALETTE.metal),
        (TileKind("grate", floor=True), PALETTE.platform),
        (TileKind("live wire", blocks=True, kills=True), PALETTE.spikes),
        (blue("treacle", drag=0.2), (0, 0, 60)),
        (blue("brine", buoyancy=2), (0, 0, 120)),
        (blue("glaze", blocks=True, tuning={"ground_friction": 0.05}), BLUE),
        (blue("spring", launch_y=30), BLUE),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
def test_a_new_kind_of_tile_looks_like_what_it_does(kind, colour):
    assert painted([0], kinds=(kind,)).getpixel((5, 5)) == colour


@pytest.mark.parametrize(("carry", "behind", "ahead"), [(6, 3, 8), (-6, 7, 2)])
def test_a_belt_has_an_arrow_that_narrows_the_way_it_runs(carry, behind, ahead):
    picture = np.array(painted([0], kinds=(blue("belt", blocks=True, carry=carry),)))
    arrow = (picture != BLUE).any(axis=2)
    assert arrow[:, behind].sum() > arrow[:, ahead].sum() > 0


def test_the_first_row_is_at_the_bottom():
    picture = painted([code_of("solid"), code_of("air")])
    assert picture.getpixel((5, TILE - 1)) == SKY
    assert picture.getpixel((5, TILE)) == PALETTE.rock


def test_metal_with_no_colour_of_its_own_is_painted_as_rock():
    assert painted([code_of("unhookable")], replace(PALETTE, metal=None)).getpixel((5, 5)) == PALETTE.rock


def test_each_platform_in_a_stack_is_a_plank_along_the_top_of_its_tile():
    picture = painted([code_of("platform"), code_of("platform"), code_of("air")], replace(PALETTE, platform_depth=0.3))
    plank_rows = [y for y in range(picture.height) if picture.getpixel((5, y)) == PALETTE.platform]
    assert plank_rows == [10, 11, 12, 20, 21, 22]


def test_a_platform_in_the_top_row_is_painted():
    picture = painted([code_of("platform")], replace(PALETTE, platform_depth=0.3))
    assert picture.getpixel((5, 1)) == PALETTE.platform


def test_pointed_spikes_point_up():
    picture = painted([code_of("deadly")], replace(PALETTE, pointed_spikes=True))
    assert picture.getpixel((1, 1)) == SKY
    assert picture.getpixel((5, 1)) == PALETTE.spikes
    assert picture.getpixel((1, 9)) == PALETTE.spikes
