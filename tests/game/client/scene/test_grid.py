import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from game.client.scene.grid import FULL, LOWER_LEFT, LOWER_RIGHT, UPPER_LEFT, UPPER_RIGHT, Patch, cells, chance
from game.common.tile_looks import AIR, PLATFORM, ROCK

MASKS = arrays(bool, st.tuples(st.integers(2, 9), st.integers(2, 9)))


def cover(rectangles, shape):
    """How many of the rectangles hold the middle of each cell."""
    y, x = np.indices(shape) + 1
    counts = np.zeros(shape, int)
    for left, bottom, right, top in rectangles[:, :4]:
        counts += (left < x) & (x < right) & (bottom < y) & (y < top)
    return counts


@given(MASKS)
def test_blocks_cover_each_chosen_cell_once(chosen):
    assert (cover(Patch(chosen, 0, 0).blocks(chosen), chosen.shape) == chosen).all()


@given(MASKS)
def test_the_outline_passes_through_every_cell_between_ground_and_air(mask):
    kinds = cells(mask)
    pieces = cover(Patch(mask, 0, 0).outline(kinds, 0.2), kinds.shape)
    on_an_edge = (kinds != 0) & (kinds != FULL)
    two_corners = np.isin(kinds, (LOWER_RIGHT | UPPER_LEFT, LOWER_LEFT | UPPER_RIGHT))
    assert (pieces == np.where(two_corners, 2, on_an_edge)).all()


def test_a_long_block_takes_four_sides_and_four_corners():
    mask = np.pad(np.ones((5, 40), bool), 1)
    assert len(Patch(mask, 0, 0).outline(cells(mask), 0.2)) == 8


def test_ground_carries_on_beyond_the_map_but_platforms_do_not():
    patch = Patch.cut(np.array([[ROCK], [PLATFORM]], np.uint8), -1, -1, 1, 2)
    assert patch.tiles.tolist() == [[ROCK, ROCK], [ROCK, ROCK], [AIR, PLATFORM]]


def test_chances_are_even():
    y, x = np.indices((100, 100)) - 50
    counts, _ = np.histogram(chance(x, y, 3), 5, (0, 1))
    assert counts.min() > 1850
