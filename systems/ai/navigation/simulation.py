"""The arrays on which plans are played."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.specs.movement import TuningSpec
from components.tiles import Terrain
from systems.ai.navigation.plans import CURSOR
from systems.ai.navigation.sites import Sites
from systems.movement.grapple import Positions
from systems.movement.records import MOTION, ORDER, Records, tuning_records
from systems.movement.terrain import TerrainArrays, terrain_arrays

# Entries of `bodies`, `cursors` and `orders`. From LOG on, entry `LOG + t` has the state before tick t and its keys.
IN_PLAY = 0
LOG = 1

# Bits of `Simulation.shunned`.
SHUNNED_IN_FLIGHT = 1  # where plans have been going wrong
DANGEROUS = 2  # even on foot


class Simulation(NamedTuple):
    terrain: TerrainArrays
    tunings: Records  # one
    styles: Records  # one
    cells: Records
    hangs: int  # how many places there are to hang
    shunned: NDArray[np.uint8]  # by [y, x]: the bits above
    nobody: Positions  # for the hook to catch
    bodies: Records
    cursors: Records
    orders: Records
    trail: Positions  # by tick, from 1: where the plan last played took the body, whether or not it was logged


def new_simulation(terrain: Terrain, tuning: TuningSpec, sites: Sites, styles: Records) -> Simulation:
    entries = LOG + int(styles["horizon"][0]) + 1
    return Simulation(
        terrain=terrain_arrays(terrain, tuning),
        tunings=tuning_records(tuning),
        styles=styles,
        cells=sites.cells,
        hangs=sites.hangs,
        shunned=np.zeros(terrain.tiles.shape, np.uint8),
        nobody=np.empty((0, 2)),
        bodies=np.zeros(entries, MOTION),
        cursors=np.zeros(entries, CURSOR),
        orders=np.zeros(entries, ORDER),
        trail=np.zeros((entries, 2)),
    )
