"""Turns recordings into lessons: the network's inputs at each step, and what the person did next."""

from collections.abc import Sequence
from typing import NamedTuple

import numba
import numpy as np
from numpy.typing import NDArray

from components.specs.movement import TuningSpec
from components.units import VIEW_HEIGHT, VIEW_WIDTH
from systems.ai.imitation.inputs import INPUTS, Floats, write_inputs
from systems.ai.imitation.network import FIRE, HOOK, JUMP
from systems.ai.imitation.recent import note_step, nothing_recent, turn_between
from systems.ai.imitation.situation import SITUATION
from systems.ai.imitation.turns import AIMED, CUES, TURNS, turn_bins, write_aimed, write_cues
from systems.ai.imitation.way import Way, find_way, new_way
from systems.movement.records import MOTION, Records
from systems.movement.terrain import TileGrid, terrain_arrays
from tools.imitation.recordings import RecordedMatch, mirrored, nearest_enemies

WARM_UP = 6  # steps at the start of a stretch, which only fill the memory
# The goal is where the person in fact was, between so many steps later.
SOONEST_GOAL = 5
LATEST_GOAL = 60
LEAD = 0.7  # share of an enemy's speed that the mark allows for, since they seldom go straight on
HOOK_LENGTH = TuningSpec().hook_length

# The recorded game's weapons, by kind.
RELOADS = np.array([0.125, 0.5, 0.5, 0.8, 0.125])  # seconds
SHOT_SPEEDS = np.array([69, 86, 31, np.inf, np.inf])  # tiles a second
SHOT_GRAVITIES = np.array([0, 0, 22, 0, 0])


class MoveLessons(NamedTuple):
    inputs: Floats
    aimed: Floats
    aims: NDArray[np.int32]  # before the turn
    turns: NDArray[np.int64]  # bins
    choices: NDArray[np.int64]
    players: NDArray[np.int32]
    is_mirrored: NDArray[np.bool_]
    stretches: NDArray[np.int32]


def lessons_from(recordings: Sequence[RecordedMatch], chance: np.random.Generator) -> MoveLessons:
    """From each recording and its mirror image. The goals are drawn afresh at each call."""
    parts = [_lessons_of(each, is_mirrored, chance) for each in recordings for is_mirrored in (False, True)]
    return MoveLessons(*map(np.concatenate, zip(*parts, strict=True)))


def _lessons_of(recording: RecordedMatch, is_mirrored: bool, chance: np.random.Generator) -> MoveLessons:
    rows = recording.rows
    grid = terrain_arrays(recording.terrain, TuningSpec()).grid
    if is_mirrored:
        rows = mirrored(rows, grid.tiles.shape[1])
        grid = TileGrid(np.ascontiguousarray(grid.tiles[:, ::-1]), grid.properties)
    here = np.arange(len(rows))
    first = np.searchsorted(rows["stretch"], rows["stretch"])
    last = np.searchsorted(rows["stretch"], rows["stretch"], side="right") - 1
    steps_ahead = (SOONEST_GOAL**0.5 + chance.random(len(rows)) * (LATEST_GOAL**0.5 - SOONEST_GOAL**0.5)) ** 2
    goals = np.minimum(here + steps_ahead.astype(int), last)
    is_lesson = (here - first >= WARM_UP) & (goals - here >= SOONEST_GOAL) & (rows["away"] == 0)

    following = np.roll(rows, -1)
    turns = turn_bins(np.vectorize(turn_between)(rows["aim"], following["aim"]))
    choices = following["move"] + 1 + JUMP * (following["jumped"] > 0) + HOOK * (following["hook"] > 0)
    choices += FIRE * following["shot"]
    situations = _situations(rows, goals, recording.one_hit)
    inputs = np.zeros((is_lesson.sum(), INPUTS), np.float32)
    aimed = np.zeros((len(inputs), AIMED), np.float32)
    way = new_way(*grid.tiles.shape)
    _write(inputs, aimed, grid, way, rows, _bodies(rows), situations, turns, is_lesson, nothing_recent())
    taught = rows[is_lesson]
    return MoveLessons(
        inputs=inputs,
        aimed=aimed,
        aims=taught["aim"],
        turns=turns[is_lesson],
        choices=choices[is_lesson].astype(np.int64),
        players=taught["player"],
        is_mirrored=np.full(len(inputs), is_mirrored),
        stretches=taught["stretch"],
    )


def _bodies(rows: Records) -> Records:
    bodies = np.zeros(len(rows), MOTION)
    for name in ("x", "y", "vx", "vy", "hook_x", "hook_y", "on_ground", "air_jumps", "hook"):
        bodies[name] = rows[name]
    return bodies


def _situations(rows: Records, goals: NDArray[np.int64], one_hit: bool) -> Records:
    """Enemies are where they truly were. In play they are where the bot, from its late senses, believes them to be."""
    nearest = nearest_enemies(rows, VIEW_WIDTH / 2, VIEW_HEIGHT / 2)
    enemies = rows[nearest]
    kinds = rows["weapon"]
    flight = np.hypot(enemies["x"] - rows["x"], enemies["y"] - rows["y"]) / SHOT_SPEEDS[kinds]
    situations = np.zeros(len(rows), SITUATION)
    situations["goal_x"] = rows["x"][goals]
    situations["goal_y"] = rows["y"][goals]
    situations["has_enemy"] = nearest >= 0
    for name in ("x", "y", "vx", "vy"):
        situations[f"enemy_{name}"] = enemies[name]
    situations["mark_x"] = enemies["x"] + LEAD * enemies["vx"] * flight
    situations["mark_y"] = enemies["y"] + LEAD * enemies["vy"] * flight + SHOT_GRAVITIES[kinds] * flight**2 / 2
    situations["weapon_kind"] = kinds
    situations["reload"] = RELOADS[kinds]
    situations["one_hit"] = one_hit
    situations["has_flag"] = rows["has_flag"]
    return situations


@numba.njit(nogil=True)
def _write(
    inputs: Floats,
    aimed: Floats,
    grid: TileGrid,
    way: Way,
    rows: Records,
    bodies: Records,
    situations: Records,
    turns: NDArray[np.int64],
    is_lesson: NDArray[np.bool_],
    blank: Records,
) -> None:
    recents = blank.copy()
    cues = np.zeros((CUES, TURNS), np.float32)
    lesson = 0
    for index in range(len(rows)):
        row = rows[index]
        recent = recents[0]
        if index == 0 or row.stretch != rows[index - 1].stretch:
            recents[0] = blank[0]
            recent.aim = row.aim
            recent.move = row.move
            recent.hooking = row.hook > 0
            recent.on_ground = row.on_ground
        note_step(recent, row.move, int(row.hook > 0), row.jumped > 0, row.shot > 0, row.aim, row.on_ground)
        if not is_lesson[index]:
            continue
        body = bodies[index]
        situation = situations[index]
        find_way(way, grid, situation.goal_x, situation.goal_y, body.x, body.y)
        write_inputs(inputs[lesson], grid, way, body, recent, situation, HOOK_LENGTH, 0.0)
        write_cues(cues, inputs[lesson], row.aim)
        write_aimed(aimed[lesson], cues, turns[index], grid, body, rows[index + 1].aim, HOOK_LENGTH)
        lesson += 1


@numba.njit(nogil=True)
def cues_for(inputs: Floats, aims: NDArray[np.int32]) -> Floats:
    """By [lesson, cue, turn]. They are too large to keep for every lesson."""
    cues = np.empty((len(inputs), CUES, TURNS), np.float32)
    for lesson in range(len(inputs)):
        write_cues(cues[lesson], inputs[lesson], aims[lesson])
    return cues
