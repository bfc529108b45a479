"""A row in the table of kinds is all that movement needs."""

import pytest
from pydantic import ValidationError

from components.body import HOOK_ON_WALL
from components.command import AIM_STEPS, Command
from components.specs.movement import TuningSpec
from components.tiles import Terrain, TileKind
from components.units import TICK
from systems.movement.physics import Physics, WallHit
from systems.movement.records import PERISHED
from systems.movement.step import step_all
from tests.rigs.arena import GRAVITY_A_TICK, GROUND, about
from tests.rigs.made_up_tiles import terrain_for

SKY = ".\n" * 60


def physics_of(picture):
    return Physics(terrain_for(picture), TuningSpec())


def standing(physics, x, vx=0.0):
    return physics.at_rest(x, GROUND)._replace(on_ground=1, vx=vx)


def course(physics, motion, ticks, command=Command(), tuning=None):
    motions = []
    for _ in range(ticks):
        motion = physics.advance(motion, command, tuning=tuning)
        motions.append(motion)
    return motions


def dies(physics, motion, command=Command()):
    for _ in range(50):
        physics.enter(0, motion, command)
        physics.step()
        motion, feats = physics.outcome(0)
        if feats & PERISHED:
            return True
    return False


def test_a_pad_adds_its_push_in_each_tick_that_a_fighter_is_in_it():
    physics = physics_of(SKY + "A\n#")
    launched = physics.advance(standing(physics, 0.5), Command())
    assert launched.vy == about(1500 * TICK - GRAVITY_A_TICK)


def test_a_pad_does_nothing_to_one_who_stands_beside_it():
    physics = physics_of(SKY + "A.\n##")
    motion = standing(physics, 1.1)
    assert physics.advance(motion, Command()).position == motion.position


def test_letting_go_of_the_jump_key_does_not_cut_a_pads_lift():
    physics = physics_of(SKY + "A\n#")
    jumped = physics.advance(standing(physics, 0.5), Command(jump=1))
    assert physics.advance(jumped, Command(jump=2)).vy == about(jumped.vy - GRAVITY_A_TICK)


def test_a_belt_carries_one_who_stands_on_it():
    physics = physics_of(SKY + "<" * 20)
    carried = course(physics, standing(physics, 15), ticks=20)[-1]
    assert carried.vx == about(-100 * TICK / TuningSpec().ground_friction)


def test_a_belt_does_not_carry_one_who_is_above_it():
    physics = physics_of(SKY + "<" * 20)
    assert physics.advance(physics.at_rest(15, GROUND + 0.25), Command()).vx == 0


@pytest.mark.parametrize(("x", "kept"), [(0.5, 9.5), (2.5, 5), (4.7, 9.5)], ids=["on ice", "on rock", "on ice's edge"])
def test_ice_has_its_own_friction(x, kept):
    physics = physics_of(SKY + "I###.I.")
    assert physics.advance(standing(physics, x, vx=10), Command()).vx == about(kept)


def test_water_has_its_own_gravity():
    physics = physics_of("W.")
    assert physics.advance(physics.at_rest(0.5, 0.5), Command()).vy == about(-5 * TICK)
    assert physics.advance(physics.at_rest(1.5, 0.5), Command()).vy == about(-GRAVITY_A_TICK)


def test_the_floor_and_the_tile_round_a_fighter_both_act():
    physics = physics_of(SKY + "WWW\nIII")
    moved = physics.advance(standing(physics, 0.5, vx=10), Command(), push_y=10)
    assert (moved.vx, moved.vy) == about((9.5, 10 - 5 * TICK))


def test_a_fighters_own_tuning_scales_a_tiles_figures_and_holds_for_the_rest():
    quick = TuningSpec(run_speed=30, ground_friction=1)
    physics = physics_of(SKY + "I" * 60)
    running = course(physics, standing(physics, 0.5), ticks=20, command=Command(move=1), tuning=quick)[-1]
    assert running.vx == about(30)
    assert physics.advance(running, Command(), tuning=quick).vx == about(30 * (1 - 2 * 0.05))  # twice the grip


@pytest.mark.parametrize(
    ("picture", "command"),
    [
        ("....\n....\n!!!!", Command()),
        ("....\n...!\n####", Command(move=1)),
        ("!!!!\n....\n....\n####", Command(jump=1)),
    ],
    ids=["floor", "wall", "ceiling"],
)
def test_a_wall_that_kills_does_so_from_every_side(picture, command):
    physics = physics_of(picture)
    assert dies(physics, standing(physics, 1.5), command)


def test_a_wall_that_kills_spares_one_who_does_not_touch_it():
    physics = physics_of("!!!\n!.!\n!#!")
    assert not dies(physics, standing(physics, 1.5))


def test_shots_and_sight_pass_all_but_what_blocks():
    assert physics_of(".AW%^=!").cast(0.5, 0.5, 1.0, 0.0, 10.0) == WallHit(5.5, True, -1, 0)


def test_a_tile_can_hold_the_hook_without_blocking():
    physics = physics_of("%\n" + ".\n" * 4 + "#")
    hooked = course(physics, standing(physics, 0.5), ticks=3, command=Command(hook=1, aim=AIM_STEPS // 4))[-1]
    assert hooked.hook == HOOK_ON_WALL
    assert hooked.hook_y == 5


def test_another_table_of_kinds_needs_no_new_machine_code():
    tiles = physics_of("AAA").terrain.tiles
    compiled = len(step_all.overloads)
    physics = Physics(Terrain(tiles, (TileKind("wind", push_x=200),)), TuningSpec())
    assert physics.advance(physics.at_rest(0.5, 0.5), Command()).vx == about(200 * TICK)
    assert len(step_all.overloads) == compiled


@pytest.mark.parametrize("figures", [{"ground_friction": 0}, {"friction": 0.1}], ids=str)
def test_a_local_tuning_is_held_to_the_tunings_own_names_and_ranges(figures):
    tiles = terrain_for("A").tiles
    with pytest.raises(ValidationError):
        Physics(Terrain(tiles, (TileKind("odd", tuning=figures),)), TuningSpec())
