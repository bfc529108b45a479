"""Asking about tiles by their properties."""

import numpy as np
import pytest

from components.tiles import NO_LANDING, TILE_KINDS, Terrain, TileKind, code_of
from tests.rigs.made_up_tiles import terrain_for

EVERY_KIND = ".=^#XA!%"


@pytest.mark.parametrize(
    ("mask", "symbols"),
    [
        ("blocks", "#X!"),
        ("floor", "=#X!"),
        ("platforms", "="),
        ("holds_hook", "#!%"),
        ("kills", "^!"),
        ("open", ".=A%"),
        ("empty", ".A%"),
    ],
)
def test_a_mask_marks_the_kinds_with_that_property(mask, symbols):
    (row,) = getattr(terrain_for(EVERY_KIND), mask)
    assert row.tolist() == [symbol in symbols for symbol in EVERY_KIND]


def test_whatever_blocks_is_a_floor():
    assert TileKind("crate", blocks=True).floor


def test_a_grid_is_of_the_games_own_kinds_unless_it_says_otherwise():
    terrain = Terrain(np.array([[code_of("platform"), code_of("solid")]], np.uint8))
    assert terrain.kinds == TILE_KINDS
    assert terrain.named("solid").tolist() == [[False, True]]


def test_the_kind_at_a_place_is_that_of_the_tile_round_it():
    assert terrain_for("A.\n.#").kind_at(0.9, 1.1).name == "pad"


@pytest.mark.parametrize(("x", "y"), [(-0.1, 0), (1, 0), (0, 1), (-0.1, -5)])
def test_beside_and_above_the_map_is_a_wall_that_holds_no_hook(x, y):
    kind = terrain_for(".").kind_at(x, y)
    assert kind.blocks
    assert not kind.holds_hook


def test_below_the_map_is_nothing():
    assert terrain_for("#").kind_at(0, -0.1).is_empty


def test_one_can_stand_in_a_free_tile_above_a_wall_or_a_platform():
    standing = terrain_for(".....=^#\n#X=^.###\n........").standing
    assert np.argwhere(standing).tolist() == [[2, 0], [2, 1], [2, 2], [2, 5]]
    assert standing.dtype == bool


def test_one_can_stand_on_ice_or_a_belt_or_in_water_but_not_on_a_pad_or_a_wall_that_kills():
    standing = terrain_for("..WA.\nI<##!").standing
    assert standing[1].tolist() == [True, True, True, False, False]


def test_a_fall_ends_on_the_first_floor_unless_something_kills_or_lifts():
    terrain = terrain_for("""
        .......
        .=...!.
        ..^.A..
        ###.###
    """)
    assert terrain.landing_rows[3].tolist() == [1, 3, NO_LANDING, NO_LANDING, NO_LANDING, NO_LANDING, 1]
