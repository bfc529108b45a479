"""Loose bodies among kinds of tile that the game does not ship."""

import pytest

from components.units import TICK
from systems.space import RigidBody, Space
from tests.rigs.arena import about
from tests.rigs.made_up_tiles import terrain_for

RADIUS = 0.25


def flown(picture, position, ticks):
    space = Space(terrain_for(".\n" * 20 + picture))
    ball = RigidBody(position, (0, 0), RADIUS, elasticity=0, gravity=40)
    for _ in range(ticks):
        space.fly([ball])
    space.close()
    return ball


@pytest.mark.parametrize("floor", "#XI!")
def test_a_ball_comes_to_rest_on_whatever_blocks(floor):
    assert flown(floor, (0.5, 2), ticks=50).body.position.y == about(1 + RADIUS)


@pytest.mark.parametrize("tile", "^W%")
def test_a_ball_falls_through_all_else(tile):
    assert flown(tile, (0.5, 2), ticks=50).body.position.y < 0


def test_a_pad_throws_a_ball_up():
    assert flown("A\n#", (0.5, 1.5), ticks=1).vy == about((1500 - 40) * TICK)


def test_a_belt_carries_a_ball_that_lies_on_it():
    assert flown("<" * 20, (15, 1 + RADIUS), ticks=20).body.position.x < 12
