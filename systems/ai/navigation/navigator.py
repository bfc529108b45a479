"""Takes a bot where it wants to go, looking ahead from its real state whenever that leaves the plan."""

import math

import numpy as np

from components.body import HOOK_ON_WALL, Motion
from components.specs.moves import MovesSpec
from components.steering import Steering
from components.units import Point, ticks
from systems.ai.navigation import plans
from systems.ai.navigation.compass import Compass
from systems.ai.navigation.graph import NavGraph
from systems.ai.navigation.lookahead import ADRIFT, LOST, PILOT, Outlook, look_ahead
from systems.ai.navigation.rollout import new_stage
from systems.ai.navigation.sites import NOWHERE

ARRIVAL_RADIUS = 1.15
GOAL_DRIFT, THREAT_DRIFT = 2.0, 4.0  # tiles that either may move before the field is worked out again
THINK_EVERY = 8  # ticks
RESCUE_STEPS = 3000
LANDING_WAIT = 5
PATIENCE, IDLE_PATIENCE, GRUDGE = ticks(1.6), ticks(0.2), ticks(12)
PROGRESS = 0.15
THRIFT, LEAST_THRIFT, THRIFT_LOSS = 0.9, 0.3, 0.012  # it falls by the last in each tick without progress
EXTRA_HORIZON = 50
STANDING_STILL = Steering()


class Navigator:
    """Call `steer` once in each tick of life. It only ever asks for keys and an aim."""

    def __init__(self, graph: NavGraph, moves: MovesSpec, seed: int, aim_lead: int = 0) -> None:
        self.graph, self.moves, self.compass = graph, moves, Compass(graph, moves)
        self.goal: Point | None = None
        self.arrived = False
        self._threat: Point | None = None
        self._routed_to: Point = (math.inf, math.inf)
        self._radius, self._now, self._forgive_at = ARRIVAL_RADIUS, 0, 0
        self._think_offset = seed % THINK_EVERY  # so that bots think in turns

        style, known = np.zeros(1, plans.STYLE), graph.repertoire
        for name in (*plans.MOVE_KINDS, "caution", "flight", "steadiness"):
            style[name] = getattr(moves, name)
        style["forbidden"], style["horizon"] = plans.uses_mask(moves.forbid), known.horizon + EXTRA_HORIZON
        style["aim_lead"], style["landing_wait"] = aim_lead, LANDING_WAIT if aim_lead else 0
        no_dash = "dash" in moves.forbid or graph.tuning.dashes == 0
        no_hook = "hook" in moves.forbid or graph.tuning.hook_length == 0
        pilots, plan = np.zeros(1, PILOT), np.zeros((2, plans.PLAN_LENGTH), plans.SEGMENT)
        pilots["chance"] = seed
        self._stage = new_stage(graph.layout.tiles, graph.tunings, graph.sites, style)
        self._outlook = Outlook(
            *(pilots, plan, graph.nodes, self.compass.field, known.plans, known.summaries),
            *(known.first_air, known.ground_standards, known.air_standards),
            needless=no_dash << plans.DASH | no_hook << plans.HOOK,
        )
        self._style, self._pilot = style[0], pilots[0]
        self._expected = self._stage.bodies[["x", "y", "vx", "vy", "hook"]]
        self._keys = self._stage.orders[["move", "vertical", "jump", "dash", "hook"]]
        self._hazards = graph.nodes["hazard"].tolist()
        self.reset()

    def reset(self) -> None:
        """Forgets the plan and the goal, as at a spawn."""
        self._adopt([(plans.RUN, 0, 1)])
        self._stage.cursors[1] = 0
        self._length, self._end_node, self._throw_at = 0, NOWHERE, NOWHERE
        self._anchor: Point = (0.0, 0.0)
        self._credit, self._locked_until, self._in_danger, self._cost = 0, 0, False, 0.0
        self.compass.forgive()
        self.stop()

    def stop(self) -> None:
        """Comes safely to a stand."""
        if self.goal or self._threat:
            self.compass.rest()
            self._stale = True
        self.goal = self._threat = None
        self._routed_to = (math.inf, math.inf)
        self._style["goal_radius"] = self._pilot["heading"] = 0

    def go_to(self, motion: Motion, x: float, y: float, radius: float = ARRIVAL_RADIUS) -> bool:
        """Sets or moves the goal. Returns False, and stops, if there is no way there."""
        goal = float(x), float(y)
        if goal == self.goal:
            return True
        self.goal, self._threat, self._radius, self.arrived = goal, None, radius, False
        if math.dist(goal, self._routed_to) > GOAL_DRIFT and not self._route(motion):
            self.stop()
            return False
        style = self._style
        style["goal_x"], style["goal_y"], style["goal_radius"], self._pilot["heading"] = x, y, radius, 1
        return True

    def chase(self, motion: Motion, x: float, y: float, radius: float = ARRIVAL_RADIUS) -> bool:
        """As `go_to`, but settles for the ground nearest to a target that is out of reach."""
        if self.go_to(motion, x, y, radius):
            return True
        node = self.graph.node_near(x, y)
        return node != NOWHERE and self.go_to(motion, *self.graph.nodes[["x", "y"]].item(node), radius)

    def flee(self, _motion: Motion, x: float, y: float) -> None:
        if self._threat is None or math.dist(self._threat, (x, y)) > THREAT_DRIFT:
            self.stop()
            self._threat, self.arrived, self._stale, self._pilot["heading"] = (x, y), False, True, 1
            self.compass.point_away(self._threat)

    def nudge(self, motion: Motion, move: int = 0, jump: bool = False, dash: bool = False, ticks: int = 10) -> bool:
        """Makes a dodge now, unless it would end badly. Returns whether it did."""
        stage, plan = self._stage, self._outlook.plans
        can_jump = motion.on_ground or motion.coyote or motion.air_jumps
        can_dash = move and motion.dashes and not motion.dash_cooldown and not motion.dash_timer
        if (jump and not can_jump) or (dash and not can_dash):
            return False
        kept_plan, kept_cursor = plan[0].copy(), stage.cursors[self._played + 1].copy()
        for after in (move, -move):
            stage.cursors[1] = kept_cursor
            self._adopt(
                [(plans.DASH if dash else plans.JUMP if jump else plans.RUN, move, ticks), (plans.RUN, after, 1)]
            )
            self._think(motion, 0, 0, 0)
            if self._end_node != NOWHERE and not self.graph.nodes["trap"][self._end_node]:
                self._locked_until = self._now + ticks
                return True
        plan[0], stage.cursors[1], self._played, self._stale = kept_plan, kept_cursor, 0, True
        return False

    def steer(self, motion: Motion, jump_wait: int = 0) -> Steering:
        """`jump_wait` is how many more ticks the hands need before a jump from the ground."""
        self._now = now = self._now + 1
        goal, played = self.goal, self._played
        if goal and math.hypot(motion.x - goal[0], motion.y - goal[1]) <= self._radius:
            self.stop()
            self.arrived, goal = True, None
        busy = goal is not None or self._threat is not None
        if not busy and motion.on_ground and now >= self._locked_until and self._can_stand(motion):
            if self._length:
                self._adopt([(plans.RUN, 0, 1)])
                self._length, self._end_node = 0, NOWHERE
            return STANDING_STILL

        self._credit = min(self._credit + self.moves.foresight, 2 * THINK_EVERY * self.moves.foresight)
        due = self._stale or played >= self._length or (now + self._think_offset) % THINK_EVERY == 0
        if due or self._expected.item(played + 1) != (motion.x, motion.y, motion.vx, motion.vy, motion.hook):
            # A new goal, or a plan that has run out, is worth borrowing a turn's steps for.
            loan = THINK_EVERY * self.moves.foresight if self._stale or played >= self._length else 0
            self._think(motion, jump_wait, max(self._credit + loan, loan // 2, 0) if due else 0, RESCUE_STEPS)
            if goal and due:
                self._watch_progress(motion)
            played = 0
        if played >= self._length:
            return Steering(hook=motion.hook == HOOK_ON_WALL and not motion.on_ground, urgent=self._in_danger)
        self._played = played + 1
        move, vertical, jump, dash, hook = self._keys.item(played + 1)
        aim_in = self._throw_at - played
        self._stale = False
        if aim_in == 0:
            self._length = min(self._length, self._played + 2)  # to learn of the throw after this one in good time
        anchor = self._anchor if aim_in >= 0 else None
        urgent = self._in_danger and not motion.on_ground
        return Steering(
            move,
            vertical > 0,
            vertical < 0,
            jump & 1 == 1,
            dash & 1 == 1,
            hook & 1 == 1,
            anchor,
            max(aim_in, 0),
            urgent,
        )

    def seconds_to(self, motion: Motion, x: float, y: float) -> float:
        return self.graph.seconds_between((motion.x, motion.y), (x, y), self.moves.forbid)

    def route(self, motion: Motion) -> list[Point]:
        """The nodes from the end of the plan to the goal."""
        return [*self.compass.route(self._origin(motion)), self.goal] if self.goal else []

    def path(self, _motion: Motion) -> list[Point]:
        """Where the plan will carry the body, tick by tick."""
        return (
            self._stage.bodies[["x", "y"]][self._played + 1 : int(self._pilot["length"]) + 2].tolist()
            if self._length
            else []
        )

    def _can_stand(self, motion: Motion) -> bool:
        """Whether letting go of the keys leaves it on the ground."""
        ahead = motion.x + motion.vx * 0.02 / self.graph.tuning.ground_friction
        cells = self.graph.sites.cells
        return abs(motion.vx) < 0.5 or (
            0 <= ahead < cells.shape[1]
            and not motion.dash_timer
            and cells.item(int(motion.y), int(ahead))[0] != NOWHERE
        )

    def _adopt(self, segments: list[tuple[int, int, int]]) -> None:
        plan, cursor = self._outlook.plans[0], self._stage.cursors[1]
        plan[: len(segments) + 1] = [
            (kind, move, 0, duration, 0, 0, 0) for kind, move, duration in (*segments, (0, 0, 0))
        ]
        cursor["index"] = cursor["stage"] = cursor["elapsed"] = 0
        self._played, self._stale = 0, True

    def _origin(self, motion: Motion) -> int:
        return (
            self.graph.node_near(motion.x, motion.y)
            if motion.on_ground or self._end_node == NOWHERE
            else self._end_node
        )

    def _route(self, motion: Motion) -> bool:
        assert self.goal
        self._routed_to, self._stale = self.goal, True
        self._best, self._best_at, self._best_node, self._idle_ticks = math.inf, self._now, NOWHERE, 0
        if self._now >= self._forgive_at:
            self.compass.forgive()
        origin, near = self._origin(motion), self.graph.node_near(motion.x, motion.y)
        return self.compass.point_to(self.goal, origin) or (near != origin and self.compass.point_to(self.goal, near))

    def _think(self, motion: Motion, jump_wait: int, budget: int, rescue_budget: int) -> None:
        pilot, near = self._pilot, self.graph.node_near(motion.x, motion.y)
        self._stage.bodies[1] = motion
        pilot["hazard"], pilot["locked"] = (
            near == NOWHERE or self._hazards[near],
            max(self._locked_until - self._now, 0),
        )
        waited = self._now - self._best_at - THINK_EVERY * 2 + 4 * self._idle_ticks if self.goal else 0
        pilot["thrift"] = max(THRIFT - THRIFT_LOSS * max(waited, 0), LEAST_THRIFT)
        look_ahead(self._stage, self._outlook, self._played, jump_wait, budget, rescue_budget)
        _, self._length, self._end_node, _, spent, self._throw_at, _, hazard, _, _, self._cost, *anchor, _ = pilot.item()
        self._anchor, self._played, self._stale = (anchor[0], anchor[1]), 0, False
        self._credit = max(self._credit - spent, -THINK_EVERY * self.moves.foresight)
        self._in_danger = bool(hazard)

    def _watch_progress(self, motion: Motion) -> None:
        """Finds a new route when it is thrown off the old one, or when the old one is getting it nowhere."""
        now = self._now
        self._idle_ticks = self._idle_ticks + 1 if self._length == 0 else 0
        if self._cost < self._best - PROGRESS:
            self._best, self._best_at = self._cost, now
            if motion.on_ground or self._length == 0 or self._best_node == NOWHERE:
                self._best_node = self._origin(motion)
        stalled = now - self._best_at > PATIENCE or self._idle_ticks > IDLE_PATIENCE
        if stalled and self._best_node != NOWHERE and self._cost < LOST:
            self.compass.distrust(self._origin(motion) if self._idle_ticks else self._best_node)
            self._forgive_at = now + GRUDGE
        if (stalled or LOST <= self._cost < ADRIFT) and not self._route(motion):
            self.stop()
