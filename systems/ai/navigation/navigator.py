"""Takes a bot where it wants to go, looking ahead from its real state whenever that leaves the plan."""

import math
import sys
from collections.abc import Sequence

from components.body import Motion
from components.layout import Area
from components.specs.movement import TuningSpec
from components.specs.moves import MoveKind, MovesSpec
from components.steering import Steering
from components.units import BODY_HALF, TICK, Point, ticks
from systems.ai.navigation import plans
from systems.ai.navigation.cost_field import CostField
from systems.ai.navigation.follower import PlanFollower, PlanStep
from systems.ai.navigation.graph import NavGraph
from systems.ai.navigation.planning import ADRIFT, LOST
from systems.ai.navigation.progress import FULL_EFFORT_WEIGHT, RouteProgress
from systems.ai.navigation.sites import NOWHERE

ARRIVAL_RADIUS = 1.15
GOAL_DRIFT = 2.0  # tiles that the goal may move before the field is worked out again
THINK_EVERY = 8  # ticks
RESCUE_STEPS = 4000
RESCUE_EVERY = 2  # ticks
AT_REST = 0.5  # tiles/s
DISTRUST_FOR = ticks(12)  # how long a move that failed is avoided
IGNORE_LIKINGS_FOR = ticks(4)  # after a stall, how long it makes no move just for liking it
SETBACK = 0.25  # seconds that a plan loses by going off course
LEFT_BEHIND = 12.0  # tiles from the last setback at which the places that it shuns are forgotten
FIRST_SHUNNED_CHARGE = 4.0  # seconds; it doubles at each stall
LAST_SHUNNED_CHARGE = 32.0
FAR_AWAY = (math.inf, math.inf)
STANDING_STILL = Steering()
# The figure that takes each kind of move away when it is 0.
NEEDED_FOR: dict[MoveKind, str] = {
    "jump": "jump_speed",
    "air_jump": "air_jumps",
    "dash": "dashes",
    "hook": "hook_length",
}


class Navigator:
    """Call `steer` once in each tick of life. It only ever asks for keys and an aim."""

    def __init__(self, graph: NavGraph, moves: MovesSpec, seed: int, aim_lead: int = 0) -> None:
        """`aim_lead` is the ticks that the bot's hands need to bring the aim to an anchor."""
        self.graph = graph
        self.moves = moves  # with what its tuning has taken away among the forbidden
        self.tuning = graph.tuning
        self._own_moves = moves
        self.costs = CostField(graph, moves)
        self.goal: Point | None = None  # None again once it has arrived
        self.stalls = 0  # times that it has been found to be getting nowhere
        self._follower = PlanFollower(graph, moves, self.costs.field, seed, aim_lead)
        self._now = seed % THINK_EVERY  # so that bots think in turns
        self._radius = ARRIVAL_RADIUS
        self._routed_to: Point = FAR_AWAY
        self._plan_is_stale = True
        self._locked_until = 0  # a dodge is not changed before then

        # Movement steps to think with: earned each tick, and spent each turn.
        self._steps_a_tick = moves.foresight
        self._steps_a_turn = THINK_EVERY * moves.foresight
        self.steps_spent = 0  # on looking ahead
        self.most_steps = sys.maxsize  # at one time
        self._steps_saved = 0

        # What it remembers of getting nowhere.
        self._progress = RouteProgress(self._now)
        self._distrust_until = 0
        self._ignore_likings_until = 0
        self._shunned_charge = 0.0
        self._last_setback: Point = FAR_AWAY

        # What it keeps out of.
        self._harmful_boxes: Sequence[Area] = ()
        self._avoided_boxes: Sequence[Area] = ()
        self._circles: list[tuple[Point, float]] = []
        self._circles_of_boxes: list[tuple[Point, float]] = []

    @property
    def ignores_likings(self) -> bool:
        return self._now < self._ignore_likings_until

    def reset(self) -> None:
        """Forgets the plan and the goal, as at a spawn."""
        self._follower.clear()
        self._steps_saved = 0
        self._locked_until = 0
        self._forget_failures()
        self.stop()

    def stop(self) -> None:
        """Comes safely to a stand."""
        if self.goal:
            self.costs.rest()
            self._follower.head_nowhere()
            self.goal = None
            self._routed_to = FAR_AWAY
            self._plan_is_stale = True

    def go_to(self, motion: Motion, x: float, y: float, radius: float = ARRIVAL_RADIUS) -> bool:
        """Sets or moves the goal. Returns False, and stops, if there is no way there."""
        goal = float(x), float(y)
        if goal == self.goal:
            return True
        self.goal = goal
        self._radius = radius
        self._follower.head_for(goal, radius)
        return math.dist(goal, self._routed_to) <= GOAL_DRIFT or self._find_route(motion, goal)

    def retune(self, tuning: TuningSpec) -> None:
        """For a tuning that is not the graph's. Routes keep the graph's costs, less the moves that are lost."""
        if tuning == self.tuning:
            return
        self.tuning = tuning
        usual = self.graph.tuning
        lost = [kind for kind, figure in NEEDED_FOR.items() if getattr(usual, figure) and not getattr(tuning, figure)]
        forbid = tuple(dict.fromkeys((*self._own_moves.forbid, *lost)))
        if forbid != self.moves.forbid:
            self.moves = self._own_moves.model_copy(update={"forbid": forbid})
            self.costs.take_up(self.moves)
            self.costs.rest()
            self.stop()
        self._follower.retune(tuning, self.moves)
        self._plan_is_stale = True

    def try_harder(self) -> None:
        """Puts aside both its likings and its fear of the places where its plans went wrong."""
        self._note_stall()
        self._shun_nothing()

    def keep_out_of(self, zones: Sequence[tuple[Point, float]]) -> None:
        """Until the next call, it goes round or over these circles, each given as its middle and its radius."""
        self._circles = list(zones)
        self._follower.keep_out_of([*zones, *self._circles_of_boxes])
        self._plan_is_stale = True

    def go_round(self, boxes: Sequence[Area]) -> None:
        """Until the next call, it takes a route through any of these only if the way round is far longer."""
        self._harmful_boxes = boxes
        self.avoid(self._avoided_boxes)
        self._circles_of_boxes = [circle for box in boxes for circle in _circles_along(box)]
        self.keep_out_of(self._circles)

    def avoid(self, boxes: Sequence[Area]) -> None:
        """Until the next call, it takes another route if there is a fair one. It does not mind being in them."""
        self._avoided_boxes = boxes
        self.costs.charge_for_crossing([*boxes, *self._harmful_boxes])
        self._routed_to = FAR_AWAY

    def ignore_likings(self, duration: int) -> None:
        """For so many ticks it makes no move just for liking it."""
        self._ignore_likings_until = max(self._ignore_likings_until, self._now + duration)
        self._follower.ignore_likings(True)

    def spare_hook(self, charge: float) -> None:
        """Until the next call, a throw costs at least this much: the gun needs the mouse."""
        self._follower.charge_for_hook(max(self.moves.hook, charge))

    def nudge(self, motion: Motion, move: int = 0, jump: bool = False, dash: bool = False, ticks: int = 10) -> bool:
        """Makes a dodge now, unless it would end badly. Returns whether it did."""
        can_jump = motion.coyote or motion.on_ground or motion.air_jumps
        can_dash = move and motion.dashes and not motion.dash_cooldown and not motion.dash_timer
        if (jump and not can_jump) or (dash and not can_dash):
            return False
        has_dodged = self._try_dodge(motion, move, jump, dash, ticks)
        if has_dodged:
            self._locked_until = self._now + ticks
        return has_dodged

    def steer(self, motion: Motion, jump_wait: int = 0) -> Steering:
        """`jump_wait` is how many more ticks the hands need before a jump from the ground."""
        self.keep_time(motion)
        return self.follow_plan(motion, jump_wait)

    def keep_time(self, motion: Motion) -> None:
        """The part of `steer` that is needed in every tick, whoever has the keys."""
        self._now += 1
        if self._now == self._ignore_likings_until:
            self._follower.ignore_likings(False)
        if self.goal and math.dist((motion.x, motion.y), self.goal) <= self._radius:
            self.stop()

    def plan_afresh(self) -> None:
        """For when something else has had the keys."""
        self._follower.clear()
        self._plan_is_stale = True
        self._progress = RouteProgress(self._now)

    def follow_plan(self, motion: Motion, jump_wait: int) -> Steering:
        now = self._now
        follower = self._follower
        if not self.goal and motion.on_ground and now >= self._locked_until and self._can_stand(motion):
            if follower.length:
                follower.clear()
            return STANDING_STILL

        self._steps_saved += self._steps_a_tick
        if self._steps_saved > 2 * self._steps_a_turn:
            self._steps_saved = 2 * self._steps_a_turn
        needs_plan = self._plan_is_stale or follower.played >= follower.length
        its_turn = now % THINK_EVERY == 0
        off_course = not follower.is_on_course(motion)
        if needs_plan or its_turn or off_course or follower.has_just_thrown():
            self._think(motion, jump_wait, needs_plan, its_turn, off_course)
        return follower.next_keys(motion)

    def seconds_to(self, motion: Motion, x: float, y: float) -> float:
        return self.graph.seconds_between((motion.x, motion.y), (x, y), self.moves.forbid)

    def route(self, motion: Motion) -> list[Point]:
        """The nodes from the end of the plan to the goal."""
        if not self.goal:
            return []
        return [*self.costs.route(self._origin(motion)), self.goal]

    def path(self) -> list[Point]:
        """Where the plan will carry the body, tick by tick."""
        return self._follower.path()

    def place_in(self, seconds: float) -> Point | None:
        """Where the plan will have carried the body by then, or by its end. None with no plan."""
        return self._follower.place_in(ticks(seconds))

    def _try_dodge(self, motion: Motion, move: int, jump: bool, dash: bool, ticks: int) -> bool:
        if dash:
            kind = plans.DASH
        elif jump:
            kind = plans.JUMP
        else:
            kind = plans.RUN
        dodges = ([PlanStep(kind, move, ticks), PlanStep(plans.RUN, afterwards, 1)] for afterwards in (move, -move))
        return any(self._follower.try_instead(motion, dodge) for dodge in dodges)

    def _think(self, motion: Motion, jump_wait: int, needs_plan: bool, its_turn: bool, off_course: bool) -> None:
        now = self._now
        goal = self.goal
        follower = self._follower
        hoped_for = follower.cost - follower.played * TICK
        if needs_plan:  # that is worth borrowing a turn's steps for
            steps = max(self._steps_saved + self._steps_a_turn, self._steps_a_turn // 2)
        elif its_turn:
            steps = max(self._steps_saved, 0)
        else:
            steps = 0
        rescue_steps = RESCUE_STEPS if follower.cost < ADRIFT or now % RESCUE_EVERY == 0 else 0
        effort_weight = self._progress.effort_weight(now) if goal else FULL_EFFORT_WEIGHT
        locked = max(self._locked_until - now, 0)

        spent = follower.think(motion, jump_wait, min(steps, self.most_steps), rescue_steps, effort_weight, locked)
        self.steps_spent += spent
        self._steps_saved = max(self._steps_saved - spent, -self._steps_a_turn)
        self._plan_is_stale = follower.cost >= ADRIFT
        if not goal:
            return
        if off_course and not needs_plan and follower.cost > hoped_for + SETBACK:
            self._progress.setbacks.append(motion.position)
        if needs_plan or its_turn:
            self._watch_progress(motion, goal)

    def _can_stand(self, motion: Motion) -> bool:
        """Whether letting go of the keys leaves it on the ground."""
        if abs(motion.vx) < AT_REST:
            return True
        floor = self.graph.layout.terrain.kind_at(motion.x, motion.y - 2 * BODY_HALF)
        if motion.dash_timer or floor.moves_bodies:
            return False
        friction = floor.tuning.get("ground_friction", self.graph.tuning.ground_friction)
        stop = motion.x + motion.vx * TICK / friction
        ground = self.graph.sites.cells["ground"]
        if not 0 <= stop < ground.shape[1]:
            return False
        way = 1 if motion.vx > 0 else -1
        slid_over = range(int(motion.x) + way, int(stop), way) if floor.tuning else ()
        return all(ground[int(motion.y), column] != NOWHERE for column in (int(stop), *slid_over))

    def _origin(self, motion: Motion) -> int:
        """The node from which the route goes on: the one nearby or, in the air, the one where the plan ends."""
        end = self._follower.end_node
        if motion.on_ground or end == NOWHERE:
            return self.graph.node_near(motion.x, motion.y)
        return end

    def _find_route(self, motion: Motion, goal: Point) -> bool:
        self._routed_to = goal
        self._plan_is_stale = True
        self._progress = RouteProgress(self._now)
        if self._now >= self._distrust_until:
            self._forget_failures()
        origin = self._origin(motion)
        if self.costs.point_to(goal, origin):
            return True
        nearest = self.graph.node_near(motion.x, motion.y)
        if nearest != origin and self.costs.point_to(goal, nearest):
            return True
        self.stop()
        return False

    def _watch_progress(self, motion: Motion, goal: Point) -> None:
        """Finds a new route when it is thrown off the old one, or when the old one is getting it nowhere."""
        follower = self._follower
        idle = follower.length == 0
        settled = idle or bool(motion.on_ground)
        self._progress.note(self._now, follower.cost, self._origin(motion), settled, idle)
        stalled = self._progress.has_stalled(self._now)
        if stalled:
            self._learn_from_stall(idle)
        elif self._shunned_charge and math.dist(motion.position, self._last_setback) > LEFT_BEHIND:
            self._shun_nothing()
        if stalled or LOST <= follower.cost < ADRIFT:
            self._find_route(motion, goal)

    def _note_stall(self) -> None:
        self.stalls += 1
        self.ignore_likings(IGNORE_LIKINGS_FOR)

    def _learn_from_stall(self, idle: bool) -> None:
        self._note_stall()
        if self._shunned_charge and (idle or self._shunned_charge >= LAST_SHUNNED_CHARGE):
            self._shun_nothing()  # every way on is shunned, so staying put would win for ever
        elif self._progress.node != NOWHERE and self._follower.cost < LOST:
            self._avoid_what_failed()

    def _avoid_what_failed(self) -> None:
        progress = self._progress
        if progress.setbacks:
            self._last_setback = progress.setbacks[-1]
            self._shunned_charge = 2 * self._shunned_charge or FIRST_SHUNNED_CHARGE
            self.costs.shun(self._last_setback, progress.node, self._shunned_charge)
            self._follower.shun(progress.setbacks, self._shunned_charge)
        self.costs.distrust(progress.node)
        self._distrust_until = self._now + DISTRUST_FOR

    def _forget_failures(self) -> None:
        self.costs.forgive()
        self._shun_nothing()

    def _shun_nothing(self) -> None:
        if self._shunned_charge:
            self._shunned_charge = 0.0
            self._follower.shun_nothing()


def _circles_along(box: Area) -> list[tuple[Point, float]]:
    """A row of them that fills it, but for its corners."""
    radius = max(min(box.half_width, box.half_height), 1.0)
    spare_x = max(box.half_width - radius, 0)
    spare_y = max(box.half_height - radius, 0)
    steps = math.ceil(max(spare_x, spare_y) / radius)
    shares = [step / (steps or 1) for step in range(-steps, steps + 1)]
    return [((box.x + share * spare_x, box.y + share * spare_y), radius) for share in shares]
