"""Holds a bot's plan between ticks: hands out its keys, and has it looked at again on request."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from components.body import HOOK_ON_WALL, Motion
from components.specs.movement import TuningSpec
from components.specs.moves import MovesSpec
from components.steering import Steering
from components.units import Point
from systems.ai.navigation import plans
from systems.ai.navigation.graph import NavGraph
from systems.ai.navigation.lookahead import look_ahead
from systems.ai.navigation.planning import IN_FORCE, NEVER, PLANNER, Planning
from systems.ai.navigation.simulation import DANGEROUS, LOG, SHUNNED_IN_FLIGHT, new_simulation
from systems.ai.navigation.sites import NOWHERE
from systems.kernel import machine_code
from systems.movement.records import Records, Rows, tuning_records

LANDING_WAIT = 5  # ticks that human hands take between landing and jumping
EXTRA_HORIZON = 50  # a plan is a move of the graph's, and the way to its start
DANGER_CHARGE = 4.0  # seconds
_EXAMPLE_TURN = (0, 0, 0, 0, 1.0, 0, 0)  # the types of what `think` gives to `look_ahead`


class PlanStep(NamedTuple):
    kind: int
    move: int
    ticks: int


COAST = PlanStep(plans.RUN, move=0, ticks=1)
_END = PlanStep(plans.END, move=0, ticks=0)


def _styles(moves: MovesSpec, horizon: int, aim_lead: int) -> Records:
    styles = np.zeros(1, plans.STYLE)
    for name in (*plans.MOVE_KINDS, "caution", "flight", "steadiness", "coasting", "tug"):
        styles[name] = getattr(moves, name)
    styles["forbidden"] = plans.uses_mask(moves.forbid)
    styles["horizon"] = horizon
    styles["aim_lead"] = aim_lead
    styles["landing_wait"] = LANDING_WAIT if aim_lead else 0
    return styles


def _fields_of(records: Records) -> dict[str, Records]:
    """A view of each field, which is several times quicker to write to than a record is."""
    return {name: records[name] for name in records.dtype.names or ()}


def _steering(keys: tuple[int, ...], urgent: bool, aim_at: Point | None = None, aim_in: int = 0) -> Steering:
    move, vertical, jump, dash, hook = keys
    up = vertical > 0
    down = vertical < 0
    return Steering(move, up, down, jump & 1 == 1, dash & 1 == 1, hook & 1 == 1, aim_at, aim_in, urgent)


def _new_planning(graph: NavGraph, moves: MovesSpec, field: Records, seed: int) -> Planning:
    planners = np.zeros(1, PLANNER)
    planners["chance"] = seed
    unusable = 0
    if "dash" in moves.forbid or graph.tuning.dashes == 0:
        unusable |= 1 << plans.DASH
    if "hook" in moves.forbid or graph.tuning.hook_length == 0:
        unusable |= 1 << plans.HOOK
    return Planning(
        planners=planners,
        plans=np.zeros((2, plans.PLAN_LENGTH), plans.SEGMENT),
        nodes=graph.nodes,
        field=field,
        moves=graph.repertoire.plans,
        summaries=graph.repertoire.summaries,
        first_air=graph.repertoire.air.standard.start,
        ground_standards=len(graph.repertoire.ground.standard),
        air_standards=len(graph.repertoire.air.standard),
        unusable=unusable,
    )


class PlanFollower:
    def __init__(self, graph: NavGraph, moves: MovesSpec, field: Records, seed: int, aim_lead: int) -> None:
        styles = _styles(moves, graph.repertoire.horizon + EXTRA_HORIZON, aim_lead)
        sim = new_simulation(graph.layout.terrain, graph.tuning, graph.sites, styles)
        planning = _new_planning(graph, moves, field, seed)
        self._graph = graph
        self._hazards = graph.nodes["hazard"].tolist()
        self._sim = sim
        self.shunned = sim.shunned
        self._plans = planning.plans
        self._style = _fields_of(styles)
        self._planner = _fields_of(planning.planners)
        self._look_ahead = partial(machine_code(look_ahead, sim, planning, *_EXAMPLE_TURN), sim, planning)

        self._write_real_body = Rows(sim.bodies).writer(LOG)
        self._places = Rows(sim.bodies, "x", "y")
        self._expected = Rows(sim.bodies, "x", "y", "vx", "vy", "hook")
        self._keys = Rows(sim.orders, "move", "vertical", "jump", "dash", "hook")
        summary = "hazard", "spent", "remaining", "length", "node", "throw_at", "anchor_x", "anchor_y"
        self._read_summary = Rows(planning.planners, *summary).reader(0)

        self.played = 0  # ticks
        self.length = 0  # ticks
        self.end_node = NOWHERE
        self.cost = 0.0  # seconds to the goal
        self._throw_at = NEVER
        self._anchor = (0.0, 0.0)
        self._in_danger = False
        self._setback_charge = 0.0
        self._danger_charge = 0.0
        self._last_keys: tuple[int, ...] = ()
        self._last_steering = Steering()  # for those keys, with the aim free
        self.clear()

    def clear(self) -> None:
        self._sim.cursors[LOG] = 0
        self._write([COAST])
        self.length = 0
        self.end_node = NOWHERE

    def head_for(self, goal: Point, radius: float) -> None:
        """A plan that comes within the radius has done its job."""
        x, y = goal
        self._style["goal_x"][0] = x
        self._style["goal_y"][0] = y
        self._style["goal_radius"][0] = radius
        self._planner["has_goal"][0] = True

    def head_nowhere(self) -> None:
        """A plan need only end safely."""
        self.head_for((0, 0), radius=0)
        self._planner["has_goal"][0] = False

    def retune(self, tuning: TuningSpec, moves: MovesSpec) -> None:
        """From the next `think`, it looks ahead by this tuning, and without what these moves forbid."""
        self._sim.tunings[:] = tuning_records(tuning)
        self._style["forbidden"][0] = plans.uses_mask(moves.forbid)

    def charge_for_hook(self, charge: float) -> None:
        self._style["hook"][0] = charge

    def ignore_likings(self, ignoring: bool) -> None:
        """While it does, no move is made for its own sake."""
        self._style["ignores_likings"][0] = ignoring

    def shun(self, spots: Sequence[Point], charge: float) -> None:
        """Charges a plan for flying within a tile of these spots, or of any given before."""
        self._setback_charge = charge
        self._set_charge()
        for x, y in spots:
            rows = slice(max(int(y) - 1, 0), max(int(y) + 2, 0))
            columns = slice(max(int(x) - 1, 0), int(x) + 2)
            self._sim.shunned[rows, columns] |= SHUNNED_IN_FLIGHT

    def shun_nothing(self) -> None:
        self._setback_charge = 0.0
        self._set_charge()
        self._sim.shunned[:] &= DANGEROUS

    def keep_out_of(self, zones: Sequence[tuple[Point, float]]) -> None:
        """Charges a plan for entering a tile whose middle is in any of these circles, in place of any given before."""
        shunned = self._sim.shunned
        shunned &= SHUNNED_IN_FLIGHT
        height, width = shunned.shape
        for (x, y), radius in zones:
            rows = np.arange(max(int(y - radius), 0), min(int(y + radius) + 1, height))[:, None]
            columns = np.arange(max(int(x - radius), 0), min(int(x + radius) + 1, width))
            is_inside = np.hypot(columns + 0.5 - x, rows + 0.5 - y) <= radius
            shunned[rows, columns] |= is_inside * np.uint8(DANGEROUS)
        self._danger_charge = DANGER_CHARGE if zones else 0.0
        self._set_charge()

    def is_on_course(self, motion: Motion) -> bool:
        return self._expected.read(LOG + self.played) == (motion.x, motion.y, motion.vx, motion.vy, motion.hook)

    def think(
        self, motion: Motion, jump_wait: int, steps: int, rescue_steps: int, effort_weight: float, locked: int
    ) -> int:
        """Plays the plan again from the real body, and tries to better all but its next `locked` ticks.

        Returns the steps spent.
        """
        near = self._graph.node_near(motion.x, motion.y)
        self._write_real_body(*motion)
        if not motion.on_ground:
            self._style["landing_wait"][0] = jump_wait
        hazard = near == NOWHERE or self._hazards[near]
        self._look_ahead(self.played, jump_wait, steps, rescue_steps, effort_weight, locked, hazard)
        hazard, spent, self.cost, self.length, self.end_node, self._throw_at, anchor_x, anchor_y = self._read_summary()
        self._anchor = (anchor_x, anchor_y)
        self._in_danger = bool(hazard)
        self.played = 0
        return spent

    def try_instead(self, motion: Motion, steps: Sequence[PlanStep]) -> bool:
        """Takes up another plan if it ends somewhere safe. If not, the old one needs a `think` before it goes on."""
        cursors = self._sim.cursors
        kept_plan = self._plans[IN_FORCE].copy()
        kept_cursor = cursors[LOG + self.played].copy()
        cursors[LOG] = kept_cursor
        self._write(steps)
        self.think(motion, jump_wait=0, steps=0, rescue_steps=0, effort_weight=1.0, locked=0)
        if self.end_node != NOWHERE and not self._graph.nodes["trap"][self.end_node]:
            return True
        self._plans[IN_FORCE] = kept_plan
        cursors[LOG] = kept_cursor
        self.length = 0
        return False

    def next_keys(self, motion: Motion) -> Steering:
        urgent = self._in_danger and not motion.on_ground
        played = self.played
        if played >= self.length:
            return Steering(hook=motion.hook == HOOK_ON_WALL and not motion.on_ground, urgent=urgent)
        self.played = played + 1
        keys = self._keys.read(LOG + played)
        if played <= self._throw_at:
            return _steering(keys, urgent, self._anchor, self._throw_at - played)
        if keys != self._last_keys or urgent != self._last_steering.urgent:
            self._last_keys = keys
            self._last_steering = _steering(keys, urgent)
        return self._last_steering

    def has_just_thrown(self) -> bool:
        return self._throw_at != NEVER and self.played == self._throw_at + 2

    def path(self) -> list[Point]:
        if not self.length:
            return []
        return self._sim.bodies[["x", "y"]][LOG + self.played : LOG + self.length + 1].tolist()

    def place_in(self, ticks: int) -> Point | None:
        if not self.length:
            return None
        return self._places.read(LOG + min(self.played + ticks, self.length))

    def _set_charge(self) -> None:
        self._style["shunned_charge"][0] = max(self._setback_charge, self._danger_charge)

    def _write(self, steps: Sequence[PlanStep]) -> None:
        segments = [(step.kind, step.move, 0, step.ticks, 0, 0, 0) for step in (*steps, _END)]
        self._plans[IN_FORCE, : len(segments)] = segments
        cursor = self._sim.cursors[LOG]
        cursor["index"] = 0
        cursor["stage"] = plans.RELEASING
        cursor["elapsed"] = 0
        self.played = 0
