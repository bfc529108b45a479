import pytest

from systems.movement.physics import WallHit
from tests.rigs.arena import DrawnMatch, about

HOLDS = True  # the hook
SLIPS = False
ROOM = """
    ##########
    #........X
    #........X
    #...=^...X
    #........X
    #.S......X
    ####..####
"""


@pytest.fixture
def physics():
    return DrawnMatch(ROOM).match.arena.physics


@pytest.mark.parametrize(
    ("direction", "hit"),
    [
        ((1.0, 0.0), WallHit(5.75, SLIPS, -1, 0)),
        ((-1.0, 0.0), WallHit(2.25, HOLDS, 1, 0)),
        ((0.0, 1.0), WallHit(2.25, HOLDS, 0, -1)),
        ((0.0, -1.0), WallHit(2.75, HOLDS, 0, 1)),
        ((0.96, 0.28), WallHit(5.75 / 0.96, SLIPS, -1, 0)),
        ((-0.8, -0.6), WallHit(2.25 / 0.8, HOLDS, 1, 0)),
        ((0.8, 0.6), WallHit(2.25 / 0.6, HOLDS, 0, -1)),
        ((-0.28, -0.96), WallHit(2.75 / 0.96, HOLDS, 0, 1)),
    ],
)
def test_a_ray_gives_the_distance_kind_and_face_of_the_first_wall(physics, direction, hit):
    assert physics.cast(3.25, 3.75, *direction, 20.0) == about(hit, within=1e-9)


@pytest.mark.parametrize(("reach", "hits"), [(2.24, False), (2.25, True)])
def test_a_ray_goes_no_further_than_its_reach(physics, reach, hits):
    assert (physics.cast(3.25, 3.75, -1.0, 0.0, reach) is not None) == hits


def test_a_ray_that_starts_in_a_wall_meets_it_at_once_and_on_no_face(physics):
    assert physics.cast(0.5, 2.5, 1.0, 0.0, 5.0) == WallHit(0, HOLDS, 0, 0)


def test_a_ray_leaves_by_the_bottom_of_the_map(physics):
    assert physics.cast(4.5, 2.5, 0.0, -1.0, 20.0) is None


def test_a_ray_along_the_top_of_the_floor_does_not_touch_it(physics):
    assert physics.cast(3.0, 1.0, 1.0, 0.0, 20.0).distance == 6


def test_a_ray_up_the_face_of_a_wall_does_not_touch_it(physics):
    assert physics.cast(1.0, 2.0, 0.0, 1.0, 20.0).distance == 4


@pytest.mark.parametrize(
    ("start", "end", "clear"),
    [
        ((2.0, 2.0), (8.9, 5.9), True),
        ((2.0, 2.0), (9.1, 5.0), False),
        ((8.0, 5.0), (2.0, 1.1), True),
        ((8.0, 5.0), (2.0, 0.9), False),
        ((2.5, 2.5), (2.5, 2.5), True),
        ((0.5, 2.5), (0.5, 2.5), False),
    ],
)
def test_a_line_is_clear_unless_a_wall_lies_on_it(physics, start, end, clear):
    assert physics.clear_line(*start, *end) == clear


@pytest.mark.parametrize(
    ("flush", "toward"),
    [((1.4375, 3), (-1, 0)), ((8.5625, 3), (1, 0)), ((3, 1.4375), (0, -1)), ((3, 5.5625), (0, 1))],
)
def test_a_body_fits_flush_against_a_wall_and_no_nearer(physics, flush, toward):
    nearer = [at + step / 256 for at, step in zip(flush, toward, strict=True)]
    assert physics.fits(*flush)
    assert not physics.fits(*nearer)


@pytest.mark.parametrize(
    ("x", "y", "fits"),
    [(0.5, 1.5, True), (0.4, 1.5, False), (3.6, 1.5, False), (1.5, 2.6, False), (0.5, 0, True), (2.5, 0, False)],
)
def test_a_body_does_not_fit_past_the_sides_or_top_of_the_map(x, y, fits):
    assert DrawnMatch("....\n..S.\n..#.").match.arena.physics.fits(x, y) == fits


@pytest.mark.parametrize("y", [-0.5, -1.5, -2.5])
def test_a_body_fits_anywhere_below_the_map(physics, y):
    assert physics.fits(2.5, y)
