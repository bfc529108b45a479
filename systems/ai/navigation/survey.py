"""Tries moves from nodes, and records where they end, what they pass through, and how they bear a slip."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.body import HOOK_ON_WALL, Motion
from components.specs.movement import TuningSpec
from components.tiles import Terrain
from components.units import BODY_HALF, TICK, Point
from systems.ai.navigation import plans
from systems.ai.navigation.cover import MOST_WORDS_A_TICK, Traces, new_cover, note_cover, write_trace
from systems.ai.navigation.plans import MOVE_KINDS, copy_segments
from systems.ai.navigation.repertoire import repertoire
from systems.ai.navigation.rollout import EARLY, EXACT, LATE, roll
from systems.ai.navigation.simulation import IN_PLAY, Simulation, new_simulation
from systems.ai.navigation.sites import FIRM, FIRST_PASSING, NOWHERE, SUBMERGED, Sites
from systems.ai.navigation.tally import restart_tally
from systems.kernel import Record, as_index, in_place_kernel, inner
from systems.movement.records import MOTION, Records
from systems.movement.terrain import FLOOR, KILLS, properties_at
from systems.movement.tile_effects import meet_liquid

WALK = -1  # in place of a move of the repertoire, for a walk to the next node on a ledge
UNASSESSED = -1.0  # in place of a risk
AIM_TICKS = 8  # between two throws of one move, so that a person's hand could make it
# Seconds, for each of the two slips.
DEATH_RISK = 1.5
MISS_RISK = 0.06
NEAR_ENOUGH = 8.0  # tiles from its target at which a slipped move has not missed; height counts double
COOLDOWN_SHARE = 0.15  # of the wait for the next dash that a move leaves, since the next move may need it
SWIM_SLOWNESS = 2  # against a run, for the last stretch to a node
WRONG_FOOT = 4.0  # tiles; a pad's or a gate's moves are tried from rest, and one who comes to it at speed may lose some
TRIALS_AT_ONCE = 4096  # keeps memory small, and progress in small steps

EDGE = np.dtype(
    [
        ("source", "i4"),
        ("target", "i4"),
        ("seconds", "f4"),
        ("ground_seconds", "f4"),
        ("risk", "f4"),
        ("move", "i2"),
        ("uses", "u1"),
        *((kind, "u1") for kind in MOVE_KINDS),
    ]
)
# What else is known of a move that has been tried from a node.
TRIAL = np.dtype(
    [
        # The box of tiles that it and its slips kept within.
        ("left", "i2"),
        ("right", "i2"),
        ("bottom", "i2"),
        ("top", "i2"),
        ("trace_start", "i4"),
        ("trace_length", "i2"),
        ("fate", "i2"),  # UNDER_WAY also if it did not end in time
    ]
)
UNPLAYED = -1  # in place of a fate
_SURVEYING, _COVERING, _ASSESSING = range(3)


class SurveyArrays(NamedTuple):
    nodes: Records
    cover: Records
    moves: Records  # the repertoire's plans
    plan: Records  # the one being played
    fresh_bodies: Records  # one
    earlier_traces: Traces
    traces: Traces  # of the latest trials


def new_trials(nodes: Records, sources: NDArray[np.integer], moves: NDArray[np.integer]) -> tuple[Records, Records]:
    """An edge and a trial, yet to be played, for each move in each source's row of `moves`."""
    edges = np.zeros(moves.size, EDGE)
    edges["source"] = sources.repeat(moves.shape[1])
    edges["move"] = moves.ravel()
    edges["target"] = NOWHERE
    trials = np.zeros(moves.size, TRIAL)
    trials["fate"] = UNPLAYED
    trials["left"] = trials["right"] = nodes["x"][edges["source"]]
    trials["bottom"] = trials["top"] = nodes["y"][edges["source"]]
    return edges, trials


class Surveyor:
    """Plays moves on one terrain, and gathers `cover`."""

    def __init__(self, terrain: Terrain, tuning: TuningSpec, sites: Sites, earlier_traces: Traces) -> None:
        """The traces are those of the trials that it will be given already played."""
        moves = repertoire(tuning)
        styles = np.zeros(1, plans.STYLE)
        styles["aim_lead"] = AIM_TICKS
        styles["horizon"] = moves.horizon
        self.cover = new_cover(*terrain.tiles.shape)
        self._sim = new_simulation(terrain, tuning, sites, styles)
        self._arrays = SurveyArrays(
            nodes=sites.nodes,
            cover=self.cover,
            moves=moves.plans,
            plan=np.zeros(plans.PLAN_LENGTH, plans.SEGMENT),
            fresh_bodies=np.array([Motion(0, 0, air_jumps=tuning.air_jumps, dashes=tuning.dashes)], MOTION),
            earlier_traces=earlier_traces,
            traces=np.empty(TRIALS_AT_ONCE * moves.horizon * MOST_WORDS_A_TICK, np.uint16),
        )

    def play(self, edges: Records, trials: Records, covering: bool) -> Traces:
        """Fills in those that are unplayed, of up to TRIALS_AT_ONCE. One that ends badly keeps the target NOWHERE.

        Returns the traces of them all, which hold until the next call.
        """
        end = _survey(self._sim, self._arrays, edges, trials, _COVERING if covering else _SURVEYING)
        return self._arrays.traces[:end]

    def assess(self, edges: Records, trials: Records) -> None:
        """Fills in each edge's `risk`."""
        edges["risk"] = 0
        _survey(self._sim, self._arrays, edges, trials, _ASSESSING)

    def path(self, source: int, move: int) -> list[Point]:
        """Where a move carries the body, tick by tick."""
        self.play(*new_trials(self._arrays.nodes, np.array([source]), np.array([[move]])), covering=False)
        ticks = self._sim.cursors["tick"][IN_PLAY]
        return [(x, y) for x, y in self._sim.trail[1 : 1 + ticks].tolist()]


@inner
def _start_at(sim: Simulation, arrays: SurveyArrays, node: Record) -> None:
    sim.bodies[IN_PLAY] = arrays.fresh_bodies[0]
    body = sim.bodies[IN_PLAY]
    body.x = node.x
    body.y = node.y
    body.on_ground = node.ledge != NOWHERE
    if node.footing != FIRM:
        below = properties_at(sim.terrain.grid, int(node.x), int(node.y) - 1)
        body.on_ground = below & FLOOR != 0 and node.y == int(node.y) + BODY_HALF
        meet_liquid(body, body.x, body.y, sim.tunings[0], sim.terrain)
    if node.ledge == NOWHERE:
        body.hook = HOOK_ON_WALL
        body.hook_x = node.anchor_x
        body.hook_y = node.anchor_y
        body.hook_count = 1
        below = properties_at(sim.terrain.grid, int(node.x), int(node.y) - 1)
        if node.y > 1 and not below & (FLOOR | KILLS):
            body.y -= 1  # about where the hook's slack leaves it
    cursor = sim.cursors[IN_PLAY]
    restart_tally(cursor)
    cursor.index = 0
    cursor.stage = plans.RELEASING
    cursor.elapsed = 0
    cursor.jump_wait = 0
    cursor.aim_wait = 0


@inner
def tiles_to_node(node: Record, dx: float, dy: float) -> float:
    """As far as a run would go in the time that the last stretch to a ground node takes."""
    if node.footing < FIRST_PASSING:
        return abs(dx)
    return SWIM_SLOWNESS * math.hypot(dx, dy) if node.footing == SUBMERGED else WRONG_FOOT


@inner
def _note_outcome(sim: Simulation, nodes: Records, edge: Record) -> None:
    body = sim.bodies[IN_PLAY]
    cursor = sim.cursors[IN_PLAY]
    landing = nodes[cursor.node]
    gap = tiles_to_node(landing, landing.x - body.x, landing.y - body.y)
    walk_to_node = gap / sim.tunings[0].run_speed if landing.ledge != NOWHERE else 0.0
    is_second_copy = cursor.node >= len(nodes) - sim.hangs
    edge.target = cursor.node - sim.hangs if is_second_copy else int(cursor.node)
    edge.seconds = cursor.tick * TICK + walk_to_node + COOLDOWN_SHARE * body.dash_cooldown * TICK
    edge.ground_seconds = cursor.ground_ticks * TICK + walk_to_node
    edge.risk = UNASSESSED
    edge.uses = cursor.uses
    edge.jump = cursor.jump
    edge.air_jump = cursor.air_jump
    edge.drop_through = cursor.drop_through
    edge.dash = cursor.dash
    edge.hook = cursor.hook


@inner
def _risk_of_slip(sim: Simulation, target: Record) -> float:
    """Of the slipped move that has just been played."""
    body = sim.bodies[IN_PLAY]
    fate = sim.cursors[IN_PLAY].fate
    if fate == plans.DEAD:
        return DEATH_RISK
    if fate != plans.SAFE or abs(body.x - target.x) + 2 * abs(body.y - target.y) > NEAR_ENOUGH:
        return MISS_RISK
    return 0.0


@inner
def _widen_box(trial: Record, trail: NDArray[np.float64], ticks: int) -> None:
    left = as_index(trial.left)
    right = as_index(trial.right)
    bottom = as_index(trial.bottom)
    top = as_index(trial.top)
    for tick in range(1, ticks + 1):
        left = min(left, int(trail[tick, 0]))
        right = max(right, int(trail[tick, 0]))
        bottom = min(bottom, int(trail[tick, 1]))
        top = max(top, int(trail[tick, 1]))
    trial.left = left
    trial.right = right
    trial.bottom = bottom
    trial.top = top


@inner
def _play(sim: Simulation, arrays: SurveyArrays, edge: Record, trial: Record, assessing: bool) -> None:
    """Exactly or, if it is assessing, with each slip. Those aim at the anchors that an exact play finds."""
    copy_segments(arrays.plan, 0, arrays.moves[edge.move], 0)
    slip = LATE if assessing and not edge.hook else EXACT
    while True:
        _start_at(sim, arrays, arrays.nodes[edge.source])
        roll(sim, arrays.plan, slip, False)
        _widen_box(trial, sim.trail, as_index(sim.cursors[IN_PLAY].tick))
        if slip != EXACT:
            edge.risk += _risk_of_slip(sim, arrays.nodes[edge.target])
        if not assessing or slip == EARLY:
            return
        slip = LATE if slip == EXACT else EARLY


@inner
def _trace_trial(sim: Simulation, arrays: SurveyArrays, edge: Record, trial: Record, start: int) -> int:
    """Notes how it went if it has just been played, and else copies its trace. Returns where that ends."""
    cursor = sim.cursors[IN_PLAY]
    end = start
    if trial.fate == UNPLAYED:
        trial.fate = cursor.fate
        if cursor.fate == plans.SAFE:
            _note_outcome(sim, arrays.nodes, edge)
            end = write_trace(sim.trail, as_index(cursor.tick), arrays.nodes[edge.source], arrays.traces, start)
    else:
        while end - start < trial.trace_length:
            arrays.traces[end] = arrays.earlier_traces[trial.trace_start + end - start]
            end += 1
    trial.trace_start = start
    trial.trace_length = end - start
    return end


@in_place_kernel
def _survey(sim: Simulation, arrays: SurveyArrays, edges: Records, trials: Records, job: int) -> int:
    """Returns where the traces end. One kernel does every job, since each that plays plans takes seconds to compile."""
    end = 0
    for index in range(len(edges)):
        edge = edges[index]
        trial = trials[index]
        if job == _ASSESSING or trial.fate == UNPLAYED:
            _play(sim, arrays, edge, trial, job == _ASSESSING)
        if job != _ASSESSING:
            end = _trace_trial(sim, arrays, edge, trial, end)
        if job == _COVERING:
            note_cover(arrays.cover, edge, arrays.nodes[edge.source], sim.hangs, arrays.traces, trial)
    return end
