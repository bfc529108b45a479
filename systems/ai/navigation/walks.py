"""The edges between neighbouring nodes of a ledge."""

import math

import numpy as np

from components.body import Motion
from components.command import Command
from components.specs.movement import TuningSpec
from components.tiles import Terrain
from components.units import TICK, Point, ticks
from systems.ai.navigation.sites import Sites
from systems.ai.navigation.survey import EDGE, WALK
from systems.movement.physics import Physics
from systems.movement.records import Records

LONGEST_WALK = ticks(4)


def walking_edges(terrain: Terrain, tuning: TuningSpec, sites: Sites) -> Records:
    """A walk goes at a run. Where tiles alter movement it is played instead, and left out if it cannot be made."""
    ground = sites.nodes[: sites.grounds]
    left = np.flatnonzero(ground["ledge"][:-1] == ground["ledge"][1:])
    edges = np.zeros(2 * len(left), EDGE)
    edges["source"] = np.r_[left, left + 1]
    edges["target"] = np.r_[left + 1, left]
    edges["move"] = WALK
    distance = abs(ground["x"][edges["source"]] - ground["x"][edges["target"]])
    seconds = distance / tuning.run_speed

    altered = altered_nodes(terrain, sites)
    to_play = np.flatnonzero(np.isin(edges["source"], altered) | np.isin(edges["target"], altered))
    if len(to_play):
        physics = Physics(terrain, tuning)
        places = ground[["x", "y"]].tolist()
        for index in to_play:
            edge = edges[index]
            seconds[index] = _seconds_to_walk(physics, places[edge["source"]], places[edge["target"]])
    edges["seconds"] = seconds
    edges["ground_seconds"] = seconds
    return edges[np.isfinite(seconds)]


def altered_nodes(terrain: Terrain, sites: Sites) -> Records:
    """The places to stand with a tile, or a floor under one, that alters movement."""
    alters = terrain.by_kind(lambda kind: kind.alters_movement)
    alters[1:] |= alters[:-1]
    return sites.cells["ground"][alters]


def _seconds_to_walk(physics: Physics, start: Point, end: Point) -> float:
    """A walk is seldom made from rest, so it is timed at the speed that making it once has given."""
    motion = physics.at_rest(*start)._replace(on_ground=1)
    _, speed = _walk(physics, motion, end)
    seconds, _ = _walk(physics, motion._replace(vx=speed), end)
    return seconds


def _walk(physics: Physics, motion: Motion, end: Point) -> tuple[float, float]:
    """The seconds that it takes, and the speed at its end."""
    end_x, _ = end
    move = 1 if end_x > motion.x else -1
    for tick in range(1, LONGEST_WALK + 1):
        motion = physics.advance(motion, Command(move=move))
        if (motion.x - end_x) * move >= 0:
            return tick * TICK, motion.vx
        if not (motion.on_ground or physics.terrain.kind_at(motion.x, motion.y).is_liquid):
            break
    return math.inf, 0.0
