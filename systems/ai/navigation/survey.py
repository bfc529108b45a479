"""Tries moves from nodes, and records where they end, what they pass through, and how they bear a slip."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.body import HOOK_ON_WALL, Motion
from components.specs.movement import TuningSpec
from components.tiles import Terrain
from components.units import BODY_HALF, TICK
from systems.ai.navigation import plans
from systems.ai.navigation.plans import MOVE_KINDS, SPENDS, USES_DASH, USES_HOOK, copy_segments
from systems.ai.navigation.repertoire import repertoire
from systems.ai.navigation.rollout import EARLY, EXACT, LATE, roll
from systems.ai.navigation.simulation import IN_PLAY, LOG, Simulation, new_simulation
from systems.ai.navigation.sites import FIRM, FIRST_PASSING, NOWHERE, SUBMERGED, Sites
from systems.ai.navigation.tally import restart_tally
from systems.kernel import Record, in_place_kernel, inner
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
BUTTON_CHARGE = 0.15  # seconds, on a way through a tile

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
# The quickest ways through a tile: by legs alone from the ground, by any move from the ground, and by any from a hook.
BY_LEGS, FROM_GROUND, FROM_HOOK = WAYS = range(3)
COVER = np.dtype([("source", "i4"), ("seconds", "f4"), ("move", "i2"), ("uses", "i2")])


class SurveyArrays(NamedTuple):
    nodes: Records
    cover: Records  # by [y, x, way]
    moves: Records  # the repertoire's plans
    plan: Records  # the one being played
    fresh_bodies: Records  # one


class Surveyor:
    """Plays moves on one terrain. It marks the hazards among the nodes of `sites`, and gathers `cover`."""

    def __init__(self, terrain: Terrain, tuning: TuningSpec, sites: Sites) -> None:
        moves = repertoire(tuning)
        styles = np.zeros(1, plans.STYLE)
        styles["aim_lead"] = AIM_TICKS
        styles["horizon"] = moves.horizon
        self.cover = np.zeros((*terrain.tiles.shape, len(WAYS)), COVER)
        self.cover["seconds"] = np.inf
        self._sim = new_simulation(terrain, tuning, sites, styles)
        self._arrays = SurveyArrays(
            nodes=sites.nodes,
            cover=self.cover,
            moves=moves.plans,
            plan=np.zeros(plans.PLAN_LENGTH, plans.SEGMENT),
            fresh_bodies=np.array([Motion(0, 0, air_jumps=tuning.air_jumps, dashes=tuning.dashes)], MOTION),
        )

    def try_moves(self, sources: NDArray[np.integer], moves: NDArray[np.integer], covering: bool) -> Records:
        """An edge for each move in each source's row of `moves`. One that ends badly has the target NOWHERE."""
        edges = np.zeros(moves.size, EDGE)
        edges["source"] = sources.repeat(moves.shape[1])
        edges["move"] = moves.ravel()
        edges["target"] = NOWHERE
        _survey(self._sim, self._arrays, edges, covering, False)
        return edges

    def assess(self, edges: Records) -> None:
        """Fills in each edge's `risk`."""
        _survey(self._sim, self._arrays, edges, False, True)

    def path(self, source: int, move: int) -> list[tuple[float, float]]:
        """Where a move carries the body, tick by tick."""
        self.try_moves(np.array([source]), np.array([[move]]), covering=True)
        ticks = self._sim.cursors["tick"][IN_PLAY]
        return self._sim.bodies[["x", "y"]][LOG + 1 : LOG + 1 + ticks].tolist()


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
def _play(sim: Simulation, arrays: SurveyArrays, source: Record, slip: int, logging: bool) -> None:
    _start_at(sim, arrays, source)
    roll(sim, arrays.plan, slip, logging)
    if sim.cursors[IN_PLAY].fate == plans.DEAD:
        source.hazard = 1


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
def _note_cover(sim: Simulation, cover: Records, edge: Record, from_hook: bool) -> None:
    source = int(edge.source)
    if from_hook:
        slot = FROM_HOOK
        if edge.uses & SPENDS:
            source += sim.hangs  # the copy that has them to spend
    elif edge.uses & (USES_HOOK | USES_DASH):
        slot = FROM_GROUND
    else:
        slot = BY_LEGS
    charge = BUTTON_CHARGE * (edge.jump + edge.air_jump + edge.dash + edge.hook)
    for tick in range(1, sim.cursors[IN_PLAY].tick + 1):
        body = sim.bodies[LOG + tick]
        if body.y >= 0:
            way = cover[int(body.y), int(body.x), slot]
            seconds = tick * TICK + charge
            if seconds < way.seconds:
                way.source = source
                way.seconds = seconds
                way.move = edge.move
                way.uses = edge.uses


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


@in_place_kernel
def _survey(sim: Simulation, arrays: SurveyArrays, edges: Records, covering: bool, assessing: bool) -> None:
    """One kernel does both jobs, since each kernel that plays plans takes seconds to compile."""
    for index in range(len(edges)):
        edge = edges[index]
        source = arrays.nodes[edge.source]
        copy_segments(arrays.plan, 0, arrays.moves[edge.move], 0)
        _play(sim, arrays, source, EXACT, covering)  # this also finds the anchors that the slips aim at
        if assessing:
            edge.risk = 0
            for slip in (LATE, EARLY):
                _play(sim, arrays, source, slip, covering)
                edge.risk += _risk_of_slip(sim, arrays.nodes[edge.target])
        elif sim.cursors[IN_PLAY].fate == plans.SAFE:
            _note_outcome(sim, arrays.nodes, edge)
            if covering:
                _note_cover(sim, arrays.cover, edge, source.ledge == NOWHERE)
