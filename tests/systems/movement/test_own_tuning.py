"""Each fighter may move by a tuning of its own."""

import pytest

from components.command import Command
from components.specs.movement import TuningSpec
from components.units import TICK
from systems.movement.physics import Physics
from tests.rigs.arena import GRAVITY_A_TICK, about
from tests.rigs.made_up_tiles import terrain_for

LIGHT = TuningSpec(gravity=10)


@pytest.fixture
def physics():
    return Physics(terrain_for("....\n" * 20), TuningSpec())


def test_one_fighters_tuning_leaves_the_others_alone(physics):
    physics.enter(0, physics.at_rest(1, 10), Command(), tuning=LIGHT)
    physics.enter(1, physics.at_rest(3, 10), Command())
    physics.step()
    light, _ = physics.outcome(0)
    usual, _ = physics.outcome(1)
    assert light.vy == about(-10 * TICK)
    assert usual.vy == about(-GRAVITY_A_TICK)


def test_a_tuning_holds_only_for_the_step_that_it_is_given_for(physics):
    start = physics.at_rest(1, 10)
    physics.advance(start, Command(), tuning=LIGHT)
    assert physics.advance(start, Command()).vy == about(-GRAVITY_A_TICK)


def test_a_push_is_added_to_the_speed(physics):
    pushed = physics.advance(physics.at_rest(1, 10), Command(), push_x=3, push_y=4)
    assert (pushed.vx, pushed.vy) == about((3, 4 - GRAVITY_A_TICK))
