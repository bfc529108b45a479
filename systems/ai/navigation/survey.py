"""Tries moves from nodes, and records where they end, what they pass through, and how they bear a slip."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.body import HOOK_ON_WALL
from components.units import TICK
from systems.ai.navigation import plans
from systems.ai.navigation.plans import MOVE_KINDS, SPENDS, USES_DASH, USES_HOOK, copy_segments
from systems.ai.navigation.rollout import Stage, roll
from systems.kernel import Record, inner, kernel
from systems.movement.records import Records
from systems.movement.terrain import FLOOR, KILLS, properties_at

WALK = -1  # in place of a move of the repertoire, for a walk to the next node on a ledge
UNASSESSED = -1.0
DEATH_RISK, MISS_RISK = 1.5, 0.06  # seconds, for each of the two slips
NEAR_ENOUGH = 4.0
COOLDOWN_SHARE = 0.15  # of the wait for the next dash that a move leaves, since the next move may need it

EDGE = np.dtype(
    [("source", "i4"), ("target", "i4"), ("seconds", "f4"), ("ground_seconds", "f4"), ("risk", "f4"), ("move", "i2")]
    + [(name, "u1") for name in ("uses", *MOVE_KINDS)]
)
# The quickest ways through a tile: by legs alone from the ground, by any move from the ground, and by any from a hook.
BY_LEGS, FROM_GROUND, FROM_HOOK = range(3)
COVER = np.dtype([("source", "i4"), ("seconds", "f4"), ("move", "i2"), ("uses", "i2")])


class Notebook(NamedTuple):
    nodes: Records
    cover: Records
    moves: Records
    plan: Records
    blank_body: Records


@inner
def _start_at(stage: Stage, notebook: Notebook, node: Record) -> None:
    stage.bodies[0] = notebook.blank_body[0]
    body = stage.bodies[0]
    cursor = stage.cursors[0]
    body.x = node.x
    body.y = node.y
    body.on_ground = node.ledge >= 0
    if node.ledge < 0:
        body.hook = HOOK_ON_WALL
        body.hook_x = node.anchor_x
        body.hook_y = node.anchor_y
        body.hook_count = 1
        if not properties_at(stage.terrain.grid, int(node.x), int(node.y) - 1) & (FLOOR | KILLS) and node.y > 1:
            body.y -= 1  # about where the hook's slack leaves it
    plans.restart_tally(cursor)
    cursor.index = cursor.stage = cursor.elapsed = cursor.jump_wait = cursor.aim_wait = 0


@inner
def _note_cover(stage: Stage, cover: Records, edge: Record, from_hook: bool) -> None:
    for tick in range(1, stage.cursors[0].tick + 1):
        body = stage.bodies[tick + 1]
        if body.y >= 0:
            uses = edge.uses
            slot = FROM_HOOK if from_hook else FROM_GROUND if uses & (USES_HOOK | USES_DASH) else BY_LEGS
            way = cover[int(body.y), int(body.x), slot]
            seconds = tick * TICK + 0.15 * (edge.jump + edge.air_jump + edge.dash + edge.hook)
            if seconds < way.seconds:
                way.source = edge.source
                way.seconds = seconds
                way.move = edge.move
                way.uses = uses
                way.source += stage.hangs * (from_hook and uses & SPENDS != 0)


@kernel
def survey(stage: Stage, notebook: Notebook, edges: Records, covering: bool, assessing: bool) -> None:
    """Plays each edge's `move` from its `source` and fills in the rest; a move that ends badly keeps no `target`.

    When `assessing`, it plays them with a slip each way instead, and fills in `risk`.
    """
    nodes = notebook.nodes
    cursor = stage.cursors[0]
    first_fresh = len(nodes) - stage.hangs
    for index in range(len(edges)):
        edge = edges[index]
        source = nodes[edge.source]
        copy_segments(notebook.plan, 0, notebook.moves[edge.move], 0)
        for attempt in range(3 if assessing else 1):
            _start_at(stage, notebook, source)
            roll(stage, notebook.plan, (attempt + 1) % 3 - 1, covering)
            if cursor.fate == plans.DEAD:
                source.hazard = 1
            if attempt == 0 and assessing:
                edge.risk = 0
            elif assessing:
                body = stage.bodies[0]
                target = nodes[edge.target]
                if cursor.fate == plans.DEAD:
                    edge.risk += DEATH_RISK
                elif cursor.fate != plans.SAFE or abs(body.x - target.x) + 2 * abs(body.y - target.y) > 2 * NEAR_ENOUGH:
                    edge.risk += MISS_RISK
            elif cursor.fate == plans.SAFE:
                body = stage.bodies[0]
                landing = nodes[cursor.node]
                offset = abs(landing.x - body.x) / stage.tunings[0].run_speed if landing.ledge >= 0 else 0.0
                edge.target = cursor.node - stage.hangs * (cursor.node >= first_fresh)
                edge.seconds = cursor.tick * TICK + offset + COOLDOWN_SHARE * body.dash_cooldown * TICK
                edge.ground_seconds = cursor.ground_ticks * TICK + offset
                edge.uses = cursor.uses
                edge.jump = cursor.jump
                edge.air_jump = cursor.air_jump
                edge.dash = cursor.dash
                edge.hook = cursor.hook
                edge.drop_through = cursor.drop_through
                edge.risk = UNASSESSED
                if covering:
                    _note_cover(stage, notebook.cover, edge, source.ledge < 0)


def trials(sources: NDArray[np.integer], moves: NDArray[np.integer]) -> Records:
    """Edges for `survey` to fill in: a row of `moves` for each source."""
    edges = np.zeros(moves.size, EDGE)
    edges["source"] = sources.repeat(moves.shape[1])
    edges["move"] = moves.ravel()
    edges["target"] = -1
    return edges
