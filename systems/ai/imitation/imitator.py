"""One bot's network and look-ahead, as Python calls them."""

from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.body import HOOK_ON_WALL, Motion
from components.command import Command, was_pressed
from components.specs.movement import TuningSpec
from components.tiles import Mask, Terrain
from components.units import Point
from systems.ai.imitation.inputs import Floats
from systems.ai.imitation.leanings import LEANING
from systems.ai.imitation.network import Weights, new_workings
from systems.ai.imitation.recent import STEP_TICKS, nothing_recent
from systems.ai.imitation.selection import take_step
from systems.ai.imitation.situation import SITUATION
from systems.ai.imitation.stage import COASTING, FORCED, HORIZON, PROGRESS, REAL, STROKE, TAKEN, TRIAL, WISHES, Stage
from systems.ai.imitation.way import new_way
from systems.kernel import machine_code
from systems.movement.records import MOTION, ORDER, Records, Rows, tuning_records
from systems.movement.terrain import terrain_arrays

_EXAMPLE_STEP = (0, 0, 0, 0, 0, 0, 0)
_NO_NEWS = (0, 0, 0, 0, 0, 0)


class Outlook(NamedTuple):
    """Of the proposal in force."""

    played: int
    is_safe: int
    loss: float
    distance: float


class Imitator:
    def __init__(
        self,
        terrain: Terrain,
        tuning: TuningSpec,
        weights: Weights,
        style: Floats,
        shunned: NDArray[np.uint8],
        seed: int,
    ) -> None:
        """Call `retune` before the first step."""
        stage = Stage(
            terrain=terrain_arrays(terrain, tuning),
            tunings=tuning_records(tuning),
            traps=np.zeros(terrain.tiles.shape, np.bool_),
            shunned=shunned,
            weights=weights,
            workings=new_workings(style),
            leanings=np.zeros(1, LEANING),
            situations=np.zeros(1, SITUATION),
            wishes=np.zeros(1, WISHES),
            forced=np.zeros(1, FORCED),
            progress=np.zeros(1, PROGRESS),
            way=new_way(*terrain.tiles.shape),
            bodies=np.zeros(COASTING + 1, MOTION),
            recents=nothing_recent().repeat(COASTING + 1),
            orders=np.zeros(1, ORDER),
            others=np.full((1, 2), np.nan),
            strokes=np.zeros((TRIAL + 1, HORIZON), STROKE),
            tracks=np.zeros((TRIAL + 1, HORIZON + 1), MOTION),
        )
        stage.progress["chance"] = seed % 2**64
        self._stage = stage
        self._noted = Command()
        self._take_step = partial(machine_code(take_step, stage, *_EXAMPLE_STEP), stage)
        self._write_body = Rows(stage.bodies).writer(REAL)
        self._places = Rows(stage.tracks[TAKEN], "x", "y")
        self._read_outlook = Rows(stage.progress, *Outlook._fields).reader(0)
        self.tell = Rows(stage.situations).writer(0)  # takes each field of SITUATION
        self.wish = Rows(stage.wishes).writer(0)  # and of WISHES
        self.force = Rows(stage.forced).writer(0)  # and of FORCED
        self.buttons = Rows(stage.orders, "move", "vertical", "jump", "dash", "hook").reader(0)
        self.mouse = Rows(stage.strokes[TRIAL], "fire", "aim", "boosts", "is_set").reader(0)
        self.forget()

    def retune(self, tuning: TuningSpec, leanings: Records, traps: Mask) -> None:
        stage = self._stage
        stage.tunings[:] = tuning_records(tuning)
        stage.leanings[:] = leanings
        stage.traps[:] = traps

    def forget(self) -> None:
        """The proposal in force, and any keys that were forced on it."""
        self._stage.progress["played"] = HORIZON
        self.force(0, 0, 0, 0)

    def step(self, job: int, motion: Motion, last: Command | None) -> Outlook:
        """`last` is the command with which the last step ended, unless it has been told of that already."""
        self._write_body(*motion)
        if last is None:
            self._take_step(job, *_NO_NEWS)
        else:
            jumped = was_pressed(self._noted.jump, last.jump)
            shot = was_pressed(self._noted.fire, last.fire)
            self._noted = last
            self._take_step(job, 1, last.move, last.hook & 1, int(jumped), int(shot), last.aim)
        return Outlook._make(self._read_outlook())

    def path(self) -> list[Point]:
        played, *_ = self._read_outlook()
        return [self._places.read(step) for step in range(played, HORIZON + 1)]

    def place_in(self, ticks: int) -> Point:
        played, *_ = self._read_outlook()
        return self._places.read(min(played + ticks // STEP_TICKS, HORIZON))

    def next_anchor(self) -> Point | None:
        """Where the hook will next hold, in the proposal in force."""
        played, *_ = self._read_outlook()
        track = self._stage.tracks[TAKEN, played:]
        caught = np.flatnonzero((track["hook"][1:] == HOOK_ON_WALL) & (track["hook"][:-1] != HOOK_ON_WALL))
        return track[["hook_x", "hook_y"]][caught[0] + 1].item() if len(caught) else None
