"""Takes a bot where it wants to go, looking ahead from its real state whenever that leaves the plan."""

import math

from components.body import Motion
from components.specs.moves import MovesSpec
from components.steering import Steering
from components.units import TICK, Point, ticks
from systems.ai.navigation import plans
from systems.ai.navigation.compass import Compass
from systems.ai.navigation.graph import NavGraph
from systems.ai.navigation.lookahead import ADRIFT, LOST
from systems.ai.navigation.pilot import Pilot
from systems.ai.navigation.progress import THRIFT, RouteProgress
from systems.ai.navigation.sites import NOWHERE

ARRIVAL_RADIUS = 1.15
GOAL_DRIFT, THREAT_DRIFT = 2.0, 4.0  # tiles that either may move before the field is worked out again
THINK_EVERY = 8  # ticks
RESCUE_STEPS = 4000
RESCUE_EVERY = 2
GRUDGE = ticks(12)  # how long a move that failed is avoided
EARNEST = ticks(4)  # after a stall, how long it makes no move just for liking it
LEFT_BEHIND = 12.0  # tiles from the last setback at which its sore places are forgotten
SETBACK = 0.25  # seconds
FIRST_SORE_CHARGE = 4.0  # seconds; it doubles at each stall
LAST_SORE_CHARGE = 32.0
FAR_AWAY = (math.inf, math.inf)
STANDING_STILL = Steering()


class Navigator:
    """Call `steer` once in each tick of life. It only ever asks for keys and an aim."""

    def __init__(self, graph: NavGraph, moves: MovesSpec, seed: int, aim_lead: int = 0) -> None:
        """`aim_lead` is the ticks that the bot's hands need to bring the aim to an anchor."""
        self.graph = graph
        self.moves = moves
        self.compass = Compass(graph, moves)
        self._pilot = Pilot(graph, moves, self.compass.field, seed, aim_lead)
        self.goal: Point | None = None
        self.arrived = False
        self.stalls = 0  # times that it has been found to be getting nowhere
        self._threat: Point | None = None
        self._routed_to: Point = FAR_AWAY
        self._radius = ARRIVAL_RADIUS
        self._stale = True
        self._now = seed % THINK_EVERY  # so that bots think in turns
        self._foresight = moves.foresight
        self._allowance = THINK_EVERY * moves.foresight
        self._credit = self._forgive_at = self._locked_until = 0
        self._progress = RouteProgress(self._now)
        self._sore_charge = 0.0
        self._sore_at: Point = FAR_AWAY
        self._earnest_until = 0

    def reset(self) -> None:
        """Forgets the plan and the goal, as at a spawn."""
        self._pilot.clear()
        self._credit = self._locked_until = 0
        self._forgive()
        self.stop()

    def stop(self) -> None:
        """Comes safely to a stand."""
        if self.goal or self._threat:
            self.compass.rest()
            self._pilot.head_for(None, 0, heading=False)
            self.goal = self._threat = None
            self._routed_to = FAR_AWAY
            self._stale = True

    def go_to(self, motion: Motion, x: float, y: float, radius: float = ARRIVAL_RADIUS) -> bool:
        """Sets or moves the goal. Returns False, and stops, if there is no way there."""
        goal = float(x), float(y)
        if goal == self.goal:
            return True
        if self._threat:
            self.stop()
        self.goal = goal
        self._radius = radius
        self.arrived = False
        self._pilot.head_for(goal, radius, heading=True)
        return math.dist(goal, self._routed_to) <= GOAL_DRIFT or self._route(motion, goal)

    def chase(self, motion: Motion, x: float, y: float, radius: float = ARRIVAL_RADIUS) -> bool:
        """As `go_to`, but settles for the ground nearest to a target that is out of reach."""
        if self.go_to(motion, x, y, radius):
            return True
        node = self.graph.node_near(x, y)
        return node != NOWHERE and self.go_to(motion, *self.graph.place(node), radius)

    def flee(self, x: float, y: float) -> None:
        if self._threat is None or math.dist(self._threat, (x, y)) > THREAT_DRIFT:
            self.stop()
            self._threat = (x, y)
            self.arrived = False
            self._stale = True
            self._pilot.head_for(None, 0, heading=True)
            self.compass.point_away(self._threat)

    def try_harder(self) -> None:
        """Puts aside both its likings and its fear of the places where its plans went wrong."""
        self._note_failure()
        self._forget_sores()

    def spare_hook(self, charge: float) -> None:
        """Until the next call, a throw costs at least this much: the gun needs the mouse."""
        self._pilot.charge_for_hook(max(self.moves.hook, charge))

    def nudge(self, motion: Motion, move: int = 0, jump: bool = False, dash: bool = False, ticks: int = 10) -> bool:
        """Makes a dodge now, unless it would end badly. Returns whether it did."""
        can_jump = motion.coyote or motion.on_ground or motion.air_jumps
        can_dash = move and motion.dashes and not motion.dash_cooldown and not motion.dash_timer
        if (jump and not can_jump) or (dash and not can_dash):
            return False
        dodge = plans.DASH if dash else plans.JUMP if jump else plans.RUN, move, ticks
        if any(self._pilot.try_instead(motion, [dodge, (plans.RUN, after, 1)]) for after in (move, -move)):
            self._locked_until = self._now + ticks
            return True
        return False

    def steer(self, motion: Motion, jump_wait: int = 0) -> Steering:
        """`jump_wait` is how many more ticks the hands need before a jump from the ground."""
        self._now = now = self._now + 1
        goal = self.goal
        pilot = self._pilot
        if now == self._earnest_until:
            pilot.be_earnest(False)
        if goal and math.hypot(motion.x - goal[0], motion.y - goal[1]) <= self._radius:
            self.stop()
            self.arrived = True
            goal = None
        if not goal and motion.on_ground and not self._threat and now >= self._locked_until and self._can_stand(motion):
            if pilot.length:
                pilot.clear()
            return STANDING_STILL

        self._credit += self._foresight
        if self._credit > 2 * self._allowance:
            self._credit = 2 * self._allowance
        # A new goal, or a plan that has run out, is worth borrowing a turn's steps for.
        pressing = self._stale or pilot.played >= pilot.length
        due = pressing or now % THINK_EVERY == 0
        off_course = not pilot.is_on_course(motion)
        if due or off_course or pilot.has_just_thrown:
            hoped = pilot.cost - pilot.played * TICK if off_course and not pressing else math.inf
            steps = max(self._credit + self._allowance, self._allowance // 2) if pressing else self._credit * due
            rescue_steps = RESCUE_STEPS if pilot.cost < ADRIFT or now % RESCUE_EVERY == 0 else 0
            thrift = self._progress.thrift(now) if goal else THRIFT
            spent = pilot.think(
                motion, jump_wait, max(steps, 0), rescue_steps, thrift, max(self._locked_until - now, 0)
            )
            self._credit = max(self._credit - spent, -self._allowance)
            self._stale = pilot.cost >= ADRIFT
            if goal and pilot.cost > hoped + SETBACK:
                self._progress.setbacks.append((motion.x, motion.y))
            if goal and due:
                self._watch_progress(motion, goal)
        return pilot.next_keys(motion)

    def seconds_to(self, motion: Motion, x: float, y: float) -> float:
        return self.graph.seconds_between((motion.x, motion.y), (x, y), self.moves.forbid)

    def route(self, motion: Motion) -> list[Point]:
        """The nodes from the end of the plan to the goal."""
        return [*self.compass.route(self._origin(motion)), self.goal] if self.goal else []

    def path(self) -> list[Point]:
        """Where the plan will carry the body, tick by tick."""
        return self._pilot.path()

    def place_in(self, seconds: float) -> Point | None:
        """Where the plan will have carried the body by then, or by its end. None with no plan."""
        return self._pilot.place_in(ticks(seconds))

    def _can_stand(self, motion: Motion) -> bool:
        """Whether letting go of the keys leaves it on the ground."""
        if abs(motion.vx) < 0.5:
            return True
        ahead = motion.x + motion.vx * TICK / self.graph.tuning.ground_friction
        ground = self.graph.sites.cells["ground"]
        return not motion.dash_timer and 0 <= ahead < ground.shape[1] and ground[int(motion.y), int(ahead)] != NOWHERE

    def _origin(self, motion: Motion) -> int:
        end = self._pilot.end_node
        return self.graph.node_near(motion.x, motion.y) if motion.on_ground or end == NOWHERE else end

    def _route(self, motion: Motion, goal: Point) -> bool:
        self._routed_to, self._stale, self._progress = goal, True, RouteProgress(self._now)
        if self._now >= self._forgive_at:
            self._forgive()
        origins = dict.fromkeys((self._origin(motion), self.graph.node_near(motion.x, motion.y)))
        if not any(self.compass.point_to(goal, origin) for origin in origins):
            self.stop()
        return self.goal is not None

    def _forgive(self) -> None:
        self.compass.forgive()
        self._forget_sores()

    def _forget_sores(self) -> None:
        if self._sore_charge:
            self._sore_charge = 0.0
            self._pilot.shun((), 0)

    def _note_failure(self) -> None:
        self.stalls += 1
        self._earnest_until = self._now + EARNEST
        self._pilot.be_earnest(True)

    def _watch_progress(self, motion: Motion, goal: Point) -> None:
        """Finds a new route when it is thrown off the old one, or when the old one is getting it nowhere."""
        now = self._now
        pilot = self._pilot
        progress = self._progress
        idle = pilot.length == 0
        progress.note(now, pilot.cost, self._origin(motion), idle or bool(motion.on_ground), idle)
        stalled = progress.has_stalled(now)
        if stalled:
            self._learn_from_stall(idle)
        elif self._sore_charge and math.dist((motion.x, motion.y), self._sore_at) > LEFT_BEHIND:
            self._forget_sores()
        if stalled or LOST <= pilot.cost < ADRIFT:
            self._route(motion, goal)

    def _learn_from_stall(self, idle: bool) -> None:
        self._note_failure()
        if self._sore_charge and (idle or self._sore_charge >= LAST_SORE_CHARGE):
            self._forget_sores()  # every way on is sore, so staying put would win for ever
        elif self._progress.node != NOWHERE and self._pilot.cost < LOST:
            self._hold_grudge()

    def _hold_grudge(self) -> None:
        progress = self._progress
        if progress.setbacks:
            self._sore_at = progress.setbacks[-1]
            self._sore_charge = 2 * self._sore_charge or FIRST_SORE_CHARGE
            self.compass.shun(self._sore_at, progress.node, self._sore_charge)
            self._pilot.shun(progress.setbacks, self._sore_charge)
        self.compass.distrust(progress.node)
        self._forgive_at = self._now + GRUDGE
