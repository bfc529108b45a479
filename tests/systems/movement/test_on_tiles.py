"""How pads, teleporters, ice, water and conveyors move a fighter."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.body import HOOK_ON_FIGHTER, HOOK_ON_WALL, HOOK_SPENT, PRECISION
from components.command import Command
from components.events import Did
from components.specs.movement import TuningSpec
from systems.layout import read_layout
from systems.movement.physics import Physics
from tests.rigs.arena import GROUND, TILE_LEGEND, DrawnMatch, about, field, rules_for

RUN_SPEED = TuningSpec().run_speed
POOL = field(".S" + "." * 38, *["####" + "~" * 32 + "####"] * 10)
SURFACE = 11


def scene_of(picture, legend=None, **settings):
    return DrawnMatch(picture, legend=TILE_LEGEND | (legend or {}), **settings)


def highest(scene, seconds):
    heights = []
    for _ in range(int(seconds * 50)):
        scene.wait()
        heights.append(scene.fighter.y)
    return max(heights)


def run_until_feat(scene, feat):
    scene.fighter.hold(move=1)
    scene.until(lambda: scene.seen(Did, feat=feat))
    scene.fighter.hold(move=0)


@pytest.mark.parametrize("keys", [{}, {"jump": True}, {"down": True}], ids=str)
def test_a_pad_throws_a_fighter_about_twenty_tiles_up(keys):
    scene = scene_of(field(".S..J", sky=40))
    scene.fighter.stand(4.5, GROUND).hold(**keys)
    assert highest(scene, seconds=1.5) - GROUND == about(20, within=0.6)


def test_letting_go_of_jump_does_not_cut_a_pads_throw():
    scene = scene_of(field(".S..J", sky=40))
    scene.fighter.stand(4.5, GROUND).hold(jump=True)
    scene.wait(0.1)
    scene.fighter.hold(jump=False)
    assert highest(scene, seconds=1.5) - GROUND == about(20, within=0.6)


@pytest.mark.parametrize("rows", [(".S....J", "#" * 40), (".S", "######J" + "#" * 33)], ids=["on", "in"])
def test_a_pad_on_or_in_the_floor_throws_a_runner_once(rows):
    scene = scene_of(field(*rows, sky=40))
    run_until_feat(scene, "pad")
    assert highest(scene, seconds=1.2) > 20
    assert len(scene.seen(Did, feat="pad")) == 1


def test_a_pad_ends_a_dash_and_gives_it_back():
    scene = scene_of(field(".S..J", sky=40))
    scene.fighter.tap("dash")
    run_until_feat(scene, "pad")
    assert scene.fighter.dash_timer == 0
    assert scene.fighter.dashes == 1


def test_a_wall_can_throw_sideways():
    bumper = {"blocks": True, "launch_x": -30}
    scene = scene_of(field("........S..o"), legend={"o": "bumper"}, tiles={"bumper": bumper})
    run_until_feat(scene, "pad")
    assert scene.fighter.vx == -30


def test_a_teleporter_sends_a_runner_to_its_other_end_at_the_same_speed():
    scene = scene_of(field(".S....1..#..........1"))
    run_until_feat(scene, "teleport")
    assert scene.fighter.position == (20.5, GROUND)
    assert scene.fighter.vx == about(RUN_SPEED)
    assert scene.fighter.on_ground


def test_a_teleport_is_told_of_at_both_ends():
    scene = scene_of(field(".S....1..#..........1"))
    run_until_feat(scene, "teleport")
    assert scene.only(Did, feat="vanish").x == about(5.5, within=0.4)
    assert scene.only(Did, feat="teleport").x == 20.5


def test_one_who_stays_in_the_far_end_is_not_sent_back():
    scene = scene_of(field(".S....1..#..........1"))
    run_until_feat(scene, "teleport")
    scene.wait(3)
    assert len(scene.seen(Did, feat="teleport")) == 1


def test_stepping_out_and_in_again_leads_back():
    scene = scene_of(field(".S....1..#..........1"))
    scene.fighter.hold(move=1)
    scene.until(lambda: scene.fighter.x > 22)
    scene.fighter.hold(move=-1)
    scene.until(lambda: scene.fighter.x < 20)
    assert scene.fighter.x == 6.5


def test_a_graze_is_enough_for_a_gate_in_the_air():
    scene = scene_of(field("......1.............1", ".", ".", ".S"))
    scene.fighter.stand(5.7, 8)
    scene.wait(1)
    assert scene.fighter.position == (20.5, GROUND)


def test_each_symbol_is_a_pair_of_its_own():
    scene = scene_of(field(".S..2.1..#...1......2"))
    run_until_feat(scene, "teleport")
    assert scene.fighter.x == 20.5


def test_a_tall_gate_keeps_the_height_at_which_it_was_entered():
    scene = scene_of(field("......1.............1", "......1.............1", ".S....1..#..........1"))
    scene.fighter.stand(5.2, 3.5).fling(20)
    run_until_feat(scene, "teleport")
    assert scene.fighter.position == about((20.5, 3.5), within=0.1)
    scene.fighter.fling(0)
    scene.wait(1)
    assert len(scene.seen(Did, feat="teleport")) == 1


@pytest.mark.parametrize(("symbol", "feat"), [("1", "teleport"), ("J", "pad")])
@pytest.mark.parametrize("height", [20, 21, 22])
def test_the_fastest_fall_does_not_pass_through(symbol, feat, height):
    scene = scene_of(field(f"....{symbol}.....{symbol}", *["."] * 8, ".S"), tuning={"max_speed": 150})
    scene.fighter.stand(4.5, height).fling(0, -150)
    scene.wait(0.2)
    assert scene.seen(Did, feat=feat)


def test_a_teleport_lets_go_of_the_hook():
    scene = scene_of(field(".S....1..#..........1"))
    scene.fighter.point(0).hold(hook=True)
    scene.until(lambda: scene.fighter.hook == HOOK_ON_WALL)
    run_until_feat(scene, "teleport")
    assert scene.fighter.hook == HOOK_SPENT


def test_a_teleport_shakes_off_anothers_hook():
    scene = scene_of(field(".S.....1S#..........1"))
    holder, held = scene.fighters
    holder.point_at(held).hold(hook=True)
    scene.until(lambda: holder.hook == HOOK_ON_FIGHTER)
    scene.until(lambda: scene.seen(Did, feat="teleport", player=held.player))
    assert holder.hook == HOOK_SPENT


@pytest.mark.parametrize(("floor", "slide"), [("#", 0.3), ("I", 8.5)])
def test_a_runner_slides_far_on_ice(floor, slide):
    scene = scene_of(field(".S", floor=floor * 40))
    scene.fighter.fling(RUN_SPEED)
    scene.wait(4)
    assert scene.fighter.x - 1.5 == about(slide, within=0.2)


@pytest.mark.parametrize(("move", "speed"), [(0, 6), (1, 6 + RUN_SPEED), (-1, 6 - RUN_SPEED)])
def test_a_conveyor_adds_its_speed_to_a_fighters_own(move, speed):
    scene = scene_of(field("." * 20 + "S", floor=">" * 60))
    scene.fighter.hold(move=move)
    scene.wait(1)
    assert scene.fighter.vx == about(speed)


def test_the_two_conveyors_run_opposite_ways():
    scene = scene_of(field("." * 20 + "S", floor="<" * 40))
    scene.wait(1)
    assert scene.fighter.vx == about(-6)


def test_one_who_falls_into_water_splashes_once_and_comes_to_float():
    scene = scene_of(POOL)
    scene.fighter.stand(20, 20)
    scene.wait(6)
    assert len(scene.seen(Did, feat="splash")) == 1
    assert scene.fighter.y == about(SURFACE - 0.2, within=0.1)
    assert scene.fighter.vy == about(0, within=0.2)


@pytest.mark.parametrize(
    ("keys", "velocity"),
    [({}, (0, 2.5)), ({"move": 1}, (7.1, 2.5)), ({"down": True}, (0, -6.1)), ({"up": True}, (0, 8.1))],
    ids=["drifting up", "across", "diving", "rising"],
)
def test_swimming_is_slow(keys, velocity):
    scene = scene_of(POOL)
    scene.fighter.stand(20, 6).hold(**keys)
    scene.wait(0.5)
    assert scene.fighter.velocity == about(velocity, within=0.5)


def test_holding_jump_swims_up_and_out_onto_a_level_bank():
    scene = scene_of(POOL)
    scene.fighter.stand(30, 2).hold(move=1, jump=True)
    scene.wait(3)
    assert scene.fighter.position == about((39.56, SURFACE + GROUND - 1))


def test_a_jump_from_the_surface_is_nearly_a_whole_one():
    scene = scene_of(POOL)
    scene.fighter.stand(20, SURFACE)
    scene.wait(2)
    scene.fighter.hold(jump=True)
    assert highest(scene, seconds=1) > SURFACE + 3.5


def test_a_crate_floats_and_rides_belts_through_gates():
    scene = scene_of(field(".S.c..1#....1", "##>>>>>#....>>~~~~~~#", "########....##~~~~~~#"), legend={"c": "crate"})
    scene.wait(5)
    (crate,) = scene.things("crate").values()
    assert 14 < crate.x < 20
    assert crate.y == about(2.8, within=0.1)


JUMBLE = read_layout(
    rules_for(
        """
        ..#..~~~..1.
        .J..2~~~##..
        ##..#~~~..J.
        1..I.~~#.2..
        #<<>>#J#II##
        """,
        legend=TILE_LEGEND,
    ).map
)
COMMANDS = st.builds(
    Command,
    move=st.integers(-1, 1),
    up=st.booleans(),
    down=st.booleans(),
    jump=st.integers(0, 3),
    dash=st.integers(0, 1),
    hook=st.integers(0, 1),
    aim=st.integers(0, 1000),
)


@given(st.lists(COMMANDS, min_size=10, max_size=20))
def test_among_them_all_a_body_stays_out_of_walls_and_on_the_wires_grid(commands):
    physics = Physics(JUMBLE.terrain, TuningSpec())
    motion = physics.at_rest(2.5, 1.5)
    for command in commands:
        for _ in range(8):
            motion = physics.advance(motion, command)
            assert physics.fits(motion.x, motion.y)
            assert all((figure * PRECISION).is_integer() for figure in (*motion.position, motion.vx, motion.vy))
