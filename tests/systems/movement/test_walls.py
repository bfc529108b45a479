import pytest

from components.events import Died
from components.units import BODY_HALF
from tests.rigs.arena import GROUND, DrawnMatch, about, field

# One block in the air, which covers x from 10 to 11 and y from 5 to 6.
BLOCK = field("..........#", ".", ".", ".", "..S", sky=6)
SLIGHT = 0.25  # the largest overlap at which a body slips round a corner, in these tests
DEEP = SLIGHT + 1 / 256

each_way = pytest.mark.parametrize("way", [-1, 1])


def beside_the_block(way, y):
    """A fighter in the air, a tenth of a tile short of the block, which lies that way."""
    scene = DrawnMatch(BLOCK, tuning={"corner_slip": SLIGHT})
    scene.fighter.stand(10.5 - way * (0.6 + BODY_HALF), y).hold(move=way)
    return scene


def under_the_corner(side, overlap):
    scene = DrawnMatch(BLOCK, tuning={"air_friction": 0, "corner_slip": SLIGHT})
    scene.fighter.stand(10.5 + side * (0.5 + BODY_HALF - overlap), 4.5)
    return scene


@each_way
@pytest.mark.parametrize("speed", [10, 70])
def test_a_wall_stops_a_fighter_flush_against_it(way, speed):
    scene = beside_the_block(way, 5.5)
    scene.fighter.fling(speed * way)
    scene.wait()
    assert scene.fighter.x == 10.5 - way * (0.5 + BODY_HALF)
    assert scene.fighter.vx == 0


def test_a_ceiling_stops_a_rise_flush_against_it():
    scene = DrawnMatch(BLOCK)
    scene.fighter.stand(10.5, 4.4).fling(0, 20)
    scene.wait()
    assert scene.fighter.position == (10.5, 5 - BODY_HALF)
    assert scene.fighter.vy == 0
    assert not scene.fighter.on_ground


@pytest.mark.parametrize(
    ("velocity", "axis", "stop"), [((-70, 0), 0, BODY_HALF), ((70, 0), 0, 5 - BODY_HALF), ((0, 70), 1, 5 - BODY_HALF)]
)
def test_the_sides_and_top_of_the_map_are_walls(velocity, axis, stop):
    scene = DrawnMatch(field("..S", floor="#####", sky=3))
    scene.fighter.stand(2.5, 2.5).fling(*velocity)
    scene.wait(0.04)
    assert scene.fighter.position[axis] == stop


@each_way
def test_feet_slip_up_over_a_corner(way):
    scene = beside_the_block(way, 6 + BODY_HALF - SLIGHT)
    scene.fighter.fling(20 * way)
    scene.wait()
    assert scene.fighter.y == 6 + BODY_HALF
    assert scene.fighter.vx == 20 * way
    assert scene.fighter.on_ground


@each_way
def test_a_head_slips_under_a_corner_in_a_dash(way):
    scene = beside_the_block(way, 5 - BODY_HALF + SLIGHT)
    scene.fighter.tap("dash")
    scene.wait()
    assert scene.fighter.y == 5 - BODY_HALF
    assert scene.fighter.vx == 30 * way


def test_a_head_slips_under_a_corner_even_in_the_last_tick_of_a_dash():
    scene = DrawnMatch(BLOCK, tuning={"dash_time": 0.02})
    scene.fighter.stand(9.5, 5 - BODY_HALF + SLIGHT).tap("dash")
    scene.wait()
    assert scene.fighter.y == 5 - BODY_HALF


@each_way
def test_a_head_does_not_slip_under_a_corner_without_a_dash(way):
    scene = beside_the_block(way, 5 - BODY_HALF + SLIGHT)
    scene.fighter.fling(20 * way)
    scene.wait()
    assert scene.fighter.vx == 0


@pytest.mark.parametrize("y", [6 + BODY_HALF - DEEP, 5 - BODY_HALF + DEEP])
def test_a_deep_overlap_with_a_corner_stops_even_a_dash(y):
    scene = beside_the_block(1, y)
    scene.fighter.tap("dash")
    scene.wait()
    assert scene.fighter.position == (10 - BODY_HALF, y)


@pytest.mark.parametrize("y", [2 + BODY_HALF - SLIGHT, 2 - BODY_HALF + SLIGHT])
def test_no_one_slips_along_the_seam_of_a_tall_wall(y):
    scene = DrawnMatch(field(".....#", "..S..#"))
    scene.fighter.stand(4.5, y).tap("dash")
    scene.wait()
    assert scene.fighter.position == (5 - BODY_HALF, y)


@each_way
@pytest.mark.parametrize("outward", [0, 0.5])
def test_a_rising_head_slips_out_round_a_corner(way, outward):
    scene = under_the_corner(way, SLIGHT)
    scene.fighter.fling(outward * way, 20)
    scene.wait()
    assert scene.fighter.x == 10.5 + way * (0.5 + BODY_HALF)
    assert scene.fighter.vy == about(19.22)


@each_way
@pytest.mark.parametrize(("overlap", "outward"), [(DEEP, 0), (SLIGHT, -0.5)])
def test_a_rising_head_is_stopped_by_a_deep_corner_or_one_that_it_is_moving_under(way, overlap, outward):
    scene = under_the_corner(way, overlap)
    scene.fighter.fling(outward * way, 20)
    scene.wait()
    assert scene.fighter.y == 5 - BODY_HALF


@each_way
@pytest.mark.parametrize(("overlap", "held"), [(1 / 256, True), (0, False)])
@pytest.mark.parametrize("tile", "#=")
def test_the_least_overlap_with_a_ledge_holds_a_fighter_up(way, overlap, held, tile):
    scene = DrawnMatch(BLOCK.replace("#", tile, 1))
    scene.fighter.stand(10.5 + way * (0.5 + BODY_HALF - overlap), 6 + BODY_HALF)
    scene.wait()
    assert scene.fighter.on_ground == held


def test_a_fighter_just_above_the_floor_is_not_yet_on_it():
    scene = DrawnMatch(BLOCK)
    scene.fighter.stand(5, GROUND + 0.1)
    scene.wait()
    assert not scene.fighter.on_ground


def test_the_weakest_gravity_still_keeps_a_fighter_on_the_floor():
    scene = DrawnMatch(BLOCK, tuning={"gravity": 5})
    for _ in range(3):
        scene.wait()
        assert scene.fighter.y == GROUND
        assert scene.fighter.vy == 0


def test_a_fighter_whose_feet_are_already_in_a_platform_falls_on_through_it():
    scene = DrawnMatch(field("=====", ".", "..S"))
    scene.fighter.stand(2.5, 4.3)
    scene.until(lambda: scene.fighter.on_ground)
    assert scene.fighter.y == GROUND


def test_a_platform_does_not_stop_a_fighter_from_the_side():
    scene = DrawnMatch(field("..S.=="))
    scene.fighter.fling(15.6).hold(move=1)
    scene.wait(0.3)
    assert scene.fighter.position == about((2.5 + 0.3 * 15.6, GROUND))


def test_holding_up_does_not_drop_through_a_platform():
    scene = DrawnMatch(field("..S", "=====", "."))
    scene.fighter.hold(up=True)
    scene.wait(0.1)
    assert scene.fighter.on_ground


@pytest.mark.parametrize(("x", "alive"), [(4.9, True), (5.1, False)])
def test_a_deadly_tile_kills_only_when_the_centre_enters_it(x, alive):
    scene = DrawnMatch(field("..S..^"))
    scene.fighter.stand(x, GROUND)
    scene.wait()
    assert scene.fighter.alive == alive


def test_no_speed_carries_a_fighter_safely_across_a_deadly_tile():
    scene = DrawnMatch(field("..S..^"))
    scene.fighter.stand(4.9, GROUND).fling(70).hold(move=1)
    scene.wait()
    assert scene.only(Died).weapon == "hazard"


@pytest.mark.parametrize(("y", "alive"), [(-1.9, True), (-2.1, False)])
def test_a_fall_kills_two_tiles_below_the_map(y, alive):
    scene = DrawnMatch("^^^^\n..S.\n####")
    scene.fighter.stand(2, y)
    scene.wait()
    assert scene.fighter.alive == alive
