"""Mutation testing runs the movement function as plain Python."""

import pytest

from systems.movement import physics
from tests.rigs.arena import TILE_LEGEND, DrawnMatch, field
from tools.measure.mutants.loading import interpret_movement


def motion_after_a_run(row):
    scene = DrawnMatch(field(row), legend=TILE_LEGEND)
    scene.fighter.hold(move=1)
    scene.wait(0.6)
    return scene.snapshot.fighters[0].motion


@pytest.mark.parametrize("row", [".S...................", ".S....1..#....1......"])
def test_it_moves_a_fighter_as_the_compiled_code_does(monkeypatch, row):
    compiled = motion_after_a_run(row)
    monkeypatch.setattr(physics, "machine_code", physics.machine_code)  # so that it is put back
    interpret_movement()
    assert motion_after_a_run(row) == compiled
