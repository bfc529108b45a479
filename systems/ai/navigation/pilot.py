"""Holds a bot's plan between ticks: hands out its keys, and has it looked at again on request."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from components.body import HOOK_ON_WALL, Motion
from components.specs.moves import MovesSpec
from components.steering import Steering
from components.units import Point
from systems.ai.navigation import plans
from systems.ai.navigation.graph import NavGraph
from systems.ai.navigation.lookahead import PILOT, Outlook, look_ahead
from systems.ai.navigation.rollout import new_stage
from systems.ai.navigation.sites import NOWHERE
from systems.kernel import machine_code
from systems.movement.records import Records, Rows

LANDING_WAIT = 5  # ticks that human hands take between landing and jumping
EXTRA_HORIZON = 50  # a plan is a move of the graph's, and the way to its start
VERDICT = ("length", "node", "spent", "throw_at", "hazard", "remaining", "anchor_x", "anchor_y")

Step = tuple[int, int, int]  # a segment's kind, move and ticks
COAST: Step = (plans.RUN, 0, 1)


class Pilot:
    def __init__(self, graph: NavGraph, moves: MovesSpec, field: Records, seed: int, aim_lead: int) -> None:
        style = np.zeros(1, plans.STYLE)
        known = graph.repertoire
        for name in (*plans.MOVE_KINDS, "caution", "flight", "steadiness", "coasting", "tug"):
            style[name] = getattr(moves, name)
        style["forbidden"] = plans.uses_mask(moves.forbid)
        style["horizon"] = known.horizon + EXTRA_HORIZON
        style["aim_lead"] = aim_lead
        style["landing_wait"] = LANDING_WAIT if aim_lead else 0
        no_dash = "dash" in moves.forbid or graph.tuning.dashes == 0
        no_hook = "hook" in moves.forbid or graph.tuning.hook_length == 0
        summaries = np.zeros(1, PILOT)
        self._plans = np.zeros((2, plans.PLAN_LENGTH), plans.SEGMENT)
        summaries["chance"] = seed
        self._stage = new_stage(graph.layout.terrain, graph.tunings, graph.sites, style)
        self._outlook = Outlook(
            *(summaries, self._plans, graph.nodes, field, known.plans, known.summaries),
            *(known.first_air, known.ground_standards, known.air_standards),
            needless=no_dash << plans.DASH | no_hook << plans.HOOK,
        )
        self._style = style[0]
        self._summary = summaries[0]
        self._graph = graph
        self._bodies = Rows(self._stage.bodies)
        self._expected = Rows(self._stage.bodies, "x", "y", "vx", "vy", "hook")
        self._keys = Rows(self._stage.orders, "move", "vertical", "jump", "dash", "hook")
        self._verdict = Rows(summaries, *VERDICT)
        world = self._stage, self._outlook
        self._look_ahead = partial(machine_code(look_ahead, *world, 0, 0, 0, 0, 1.0, 0, 0), *world)
        self._hazards = graph.nodes["hazard"].tolist()
        self.played = self.length = 0  # ticks
        self.end_node = NOWHERE
        self.cost = 0.0
        self._throw_at = NOWHERE
        self._anchor = (0.0, 0.0)
        self._in_danger = False
        self.clear()

    def clear(self) -> None:
        self._stage.cursors[1] = 0
        self._write([COAST])
        self.length = 0
        self.end_node = NOWHERE

    def head_for(self, goal: Point | None, radius: float, heading: bool) -> None:
        """A plan that touches the goal has done its job. With `heading` off, it wants only a safe end."""
        style = self._style
        style["goal_x"], style["goal_y"], style["goal_radius"] = (*goal, radius) if goal else (0, 0, 0)
        self._summary["heading"] = heading

    def charge_for_hook(self, charge: float) -> None:
        self._style["hook"] = charge

    def be_earnest(self, earnest: bool) -> None:
        """While it is, no move is made for its own sake."""
        self._style["earnest"] = earnest

    def shun(self, spots: Sequence[Point], charge: float) -> None:
        """Charges a plan for flying near these spots, and any given before. A charge of 0 forgets them all."""
        self._style["sore_charge"] = charge
        if not charge:
            self._stage.sore.fill(0)
        for x, y in spots:
            self._stage.sore[max(int(y) - 1, 0) : max(int(y) + 2, 0), max(int(x) - 1, 0) : int(x) + 2] = 1

    def is_on_course(self, motion: Motion) -> bool:
        return self._expected.read(self.played + 1) == (motion.x, motion.y, motion.vx, motion.vy, motion.hook)

    def think(self, motion: Motion, jump_wait: int, steps: int, rescue_steps: int, thrift: float, locked: int) -> int:
        """Plays the plan again from the real body, and tries to better all but its next `locked` ticks.

        Returns the steps spent.
        """
        near = self._graph.node_near(motion.x, motion.y)
        self._bodies.write(1, motion)
        if not motion.on_ground:
            self._style["landing_wait"] = jump_wait
        hazard = near == NOWHERE or self._hazards[near]
        self._look_ahead(self.played, jump_wait, steps, rescue_steps, thrift, locked, hazard)
        self.length, self.end_node, spent, self._throw_at, hazard, self.cost, x, y = self._verdict.read(0)
        self._anchor = (x, y)
        self._in_danger = bool(hazard)
        self.played = 0
        return spent

    def try_instead(self, motion: Motion, steps: Sequence[Step]) -> bool:
        """Takes up another plan if it ends somewhere safe. If not, the old one needs a `think` before it goes on."""
        cursors = self._stage.cursors
        kept_plan = self._plans[0].copy()
        kept_cursor = cursors[self.played + 1].copy()
        cursors[1] = kept_cursor
        self._write(steps)
        self.think(motion, 0, 0, 0, 1.0, 0)
        if self.end_node != NOWHERE and not self._graph.nodes["trap"][self.end_node]:
            return True
        self._plans[0] = kept_plan
        cursors[1] = kept_cursor
        self.length = 0
        return False

    def next_keys(self, motion: Motion) -> Steering:
        urgent = self._in_danger and not motion.on_ground
        played = self.played
        if played >= self.length:
            return Steering(hook=motion.hook == HOOK_ON_WALL and not motion.on_ground, urgent=urgent)
        self.played = played + 1
        move, vertical, jump, dash, hook = self._keys.read(played + 1)
        anchor, aim_in = (self._anchor, self._throw_at - played) if played <= self._throw_at else (None, 0)
        keys = move, vertical > 0, vertical < 0, jump & 1 == 1, dash & 1 == 1, hook & 1 == 1, anchor, aim_in, urgent
        return tuple.__new__(Steering, keys)

    @property
    def has_just_thrown(self) -> bool:
        return self._throw_at != NOWHERE and self.played == self._throw_at + 2

    def path(self) -> list[Point]:
        return self._stage.bodies[["x", "y"]][self.played + 1 : self.length + 2].tolist() if self.length else []

    def place_in(self, ticks: int) -> Point | None:
        return self._expected.read(min(self.played + ticks, self.length) + 1)[:2] if self.length else None

    def _write(self, steps: Sequence[Step]) -> None:
        segments = [(kind, move, 0, duration, 0, 0, 0) for kind, move, duration in (*steps, (plans.END, 0, 0))]
        self._plans[0, : len(segments)] = segments
        cursor = self._stage.cursors[1]
        cursor["index"] = cursor["stage"] = cursor["elapsed"] = self.played = 0
