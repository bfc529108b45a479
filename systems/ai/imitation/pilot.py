"""Legs and hands together. The network drives while it can, and the planner whenever it cannot."""

import math
from collections.abc import Sequence

from components.body import Motion
from components.command import Command, aim_radians
from components.gunnery import Gunnery
from components.specs.bot import BotSpec
from components.specs.movement import TuningSpec
from components.steering import Steering
from components.units import Point, ticks
from systems.ai.imitation import briefing
from systems.ai.imitation.familiarity import is_near_recorded
from systems.ai.imitation.headway import FIRST_SPELL, Headway
from systems.ai.imitation.imitator import Imitator, Outlook
from systems.ai.imitation.leanings import leanings
from systems.ai.imitation.network import Weights
from systems.ai.imitation.pits import pits_of
from systems.ai.imitation.recent import STEP_TICKS
from systems.ai.imitation.rehearsal import GOOD_PACE
from systems.ai.imitation.selection import CONSIDER, GO_ON, LOOK_ABOUT, REMEMBER, THINK_AFRESH, THINK_AGAIN
from systems.ai.imitation.styles import own_style
from systems.ai.imitation.waypoint import AHEAD, Waypoint
from systems.ai.motor.hands import Hands
from systems.ai.navigation.graph import NavGraph
from systems.ai.navigation.navigator import Navigator

COASTING_ON = ticks(0.2)  # after it arrives, in which the brain may choose another goal
PROMISING_LOSS = 0.25  # seconds, below which the network may take over in the air
LONG_STAND = ticks(1.0)  # after which the planner sets it going, since people who stood so long were away
RETRY = ticks(0.2)
LAST_STRETCH = 7.0  # tiles, over which the planner comes to a place that it must hit exactly
STRAYED = AHEAD + 10  # tiles from the waypoint
GAZE_AHEAD = 0.4  # seconds


class Pilot(Navigator):
    """For a machine's hands. Call `command` once in each tick of life."""

    def __init__(self, graph: NavGraph, spec: BotSpec, hands: Hands, seed: int) -> None:
        super().__init__(graph, spec.moves, seed, hands.aim_lead)
        self.hands = hands
        self.is_imitating = False
        self._steering = Steering()

    @property
    def steering(self) -> Steering:
        """What it last asked of the hands."""
        return self._steering

    @property
    def waypoint(self) -> Point | None:
        """Where the network is heading. None while the planner drives."""
        return None

    def command(self, motion: Motion, gunnery: Gunnery) -> Command:
        self._steering = self.steer(motion, self.hands.jump_wait)
        return self.hands.command(motion, self._steering, gunnery)


class LearnedPilot(Pilot):
    def __init__(self, graph: NavGraph, spec: BotSpec, hands: Hands, seed: int, weights: Weights) -> None:
        super().__init__(graph, spec, hands, seed)
        style = own_style(spec, weights, seed)
        self._imitator = Imitator(graph.layout.terrain, graph.tuning, weights, style, self._follower.shunned, seed)
        self._hands_spec = spec.hands
        self._job = THINK_AFRESH
        self._pits = pits_of(graph)
        self._waypoint = Waypoint(graph, self.costs.field, self._pits)
        self._take_up_tuning()
        self._has_liquid = any(kind.is_liquid for kind in graph.layout.kinds)
        self._hook_charge = spec.moves.hook
        self._next_step_at = 0
        self._is_step_unnoted = False
        self._place: Point = (0.0, 0.0)  # where the network is heading
        self._has_new_route = True
        self._coasts_until = 0
        self._planner_until = 0
        self._moved_at = 0
        self._headway = Headway()

    @property
    def steering(self) -> Steering:
        if not self.is_imitating:
            return self._steering
        last = self.hands.last_command
        jump, dash, hook = (count & 1 == 1 for count in (last.jump, last.dash, last.hook))
        anchor = self._imitator.next_anchor()
        return Steering(last.move, last.up, last.down, jump, dash, hook, aim_at=anchor, aim_in=int(anchor is not None))

    @property
    def waypoint(self) -> Point | None:
        return self._place if self.is_imitating else None

    def command(self, motion: Motion, gunnery: Gunnery) -> Command:
        had_goal = self.goal
        self.keep_time(motion)
        if had_goal and not self.goal and not self._must_be_exact(gunnery):
            self._coasts_until = self._now + COASTING_ON
        if self._now >= self._next_step_at:
            self._next_step_at = self._now + STEP_TICKS
            if self._begin_step(motion, gunnery):
                return self.hands.imitate(motion, self._imitator.buttons(), self._imitator.mouse(), gunnery)
        if self.is_imitating:
            return self.hands.go_on(motion, gunnery)
        self._steering = self.follow_plan(motion, self.hands.jump_wait)
        return self.hands.command(motion, self._steering, gunnery)

    def reset(self) -> None:
        super().reset()
        self._hand_to_planner(0)
        self._planner_until = 0

    def stop(self) -> None:
        super().stop()
        self._coasts_until = 0

    def retune(self, tuning: TuningSpec) -> None:
        if tuning != self.tuning:
            super().retune(tuning)
            self._take_up_tuning()

    def try_harder(self) -> None:
        super().try_harder()
        self._hand_to_planner(2 * FIRST_SPELL)

    def keep_out_of(self, zones: Sequence[tuple[Point, float]]) -> None:
        super().keep_out_of(zones)
        self._job = max(self._job, THINK_AGAIN)

    def spare_hook(self, charge: float) -> None:
        super().spare_hook(charge)
        self._hook_charge = max(self.moves.hook, charge)

    def path(self) -> list[Point]:
        return self._imitator.path() if self.is_imitating else super().path()

    def place_in(self, seconds: float) -> Point | None:
        return self._imitator.place_in(ticks(seconds)) if self.is_imitating else super().place_in(seconds)

    def _take_up_tuning(self) -> None:
        traps = self.graph.trapped_tiles(self.moves.forbid)
        self._imitator.retune(self.tuning, leanings(self._hands_spec, self.moves), traps)
        self._may_imitate = self.moves.learned and is_near_recorded(self.tuning)
        self._job = THINK_AFRESH

    def _try_dodge(self, motion: Motion, move: int, jump: bool, dash: bool, length: int) -> bool:
        if not self.is_imitating:
            return super()._try_dodge(motion, move, jump, dash, length)
        self._imitator.force(length // STEP_TICKS, move, jump, dash)
        if not self._step(CONSIDER, motion).is_safe:
            self._imitator.force(0, 0, 0, 0)
            self._job = max(self._job, THINK_AGAIN)
            return False
        self._job = GO_ON
        self._next_step_at = self._now
        return True

    def _find_route(self, motion: Motion, goal: Point) -> bool:
        self._has_new_route = True
        if goal != self._routed_to:
            self._headway.note_new_goal()
        return super()._find_route(motion, goal)

    def _begin_step(self, motion: Motion, gunnery: Gunnery) -> bool:
        """Returns whether the network has the step."""
        is_imitating = self._is_work_for_network(motion, gunnery) and self._imitate(motion, gunnery)
        if not is_imitating:
            self._hand_to_planner(0)
            self._look_about(motion, gunnery)
        self._is_step_unnoted = True
        return is_imitating

    def _is_work_for_network(self, motion: Motion, gunnery: Gunnery) -> bool:
        now = self._now
        if self.is_imitating or motion.vx or motion.vy:
            self._moved_at = now
        if not self._may_imitate or now < self._planner_until or now - self._moved_at > LONG_STAND:
            return False
        if self._has_liquid and self.graph.layout.terrain.kind_at(motion.x, motion.y).is_liquid:
            return False
        if not self.goal:
            return self.is_imitating and now < max(self._coasts_until, self._locked_until)
        if not self.is_imitating and (now < self._locked_until or self._is_over_a_pit(motion)):
            return False
        if self._has_new_route or not self.is_imitating:
            self._start_route(motion, self.goal)
        waypoint = self._waypoint
        self._place = waypoint.place(self.goal)
        if waypoint.is_before_hard_leg and not (self.is_imitating or motion.on_ground):
            return False  # the planner is on its way from pad to pad, or anchor to anchor
        is_awkward = waypoint.is_before_hard_leg or (waypoint.is_goal and self._must_be_exact(gunnery))
        return not is_awkward or math.dist(motion.position, self._place) > LAST_STRETCH

    def _is_over_a_pit(self, motion: Motion) -> bool:
        """There the planner's way across may be the only one."""
        return not motion.on_ground and self._pits.lie_under(motion.x, motion.y)

    def _must_be_exact(self, gunnery: Gunnery) -> bool:
        return gunnery.waiting or self.ignores_likings

    def _start_route(self, motion: Motion, goal: Point) -> None:
        self._waypoint.start(self._origin(motion), motion.position, goal)
        if self._has_new_route:
            self._job = max(self._job, THINK_AGAIN)
        self._has_new_route = False
        self._headway.note_new_route(self._now)

    def _imitate(self, motion: Motion, gunnery: Gunnery) -> bool:
        imitator = self._imitator
        radius = self._radius if self.goal and self._waypoint.is_goal else 0.0
        briefing.tell(imitator, self._place, gunnery)
        hook_charge = min(self._hook_charge, 0.0) if self._headway.has_stalled else self._hook_charge
        briefing.wish(imitator, gunnery, radius, hook_charge, self.ignores_likings)
        if self.hands.break_off_pause(gunnery):
            imitator.forget()
        elif pause := self.hands.pause(motion, gunnery):
            imitator.force(pause // STEP_TICKS + 1, 0, 0, 0)
            self._job = max(self._job, THINK_AGAIN)
            self._headway.excuse(self._now)
        outlook = self._step(self._job, motion)
        self._job = GO_ON
        is_too_soon = not (self.is_imitating or motion.on_ground) and outlook.loss > PROMISING_LOSS
        if not outlook.is_safe or is_too_soon:
            self._hand_to_planner(RETRY)
            return False
        if not self.is_imitating:
            self.is_imitating = True
            self._follower.clear()
        if outlook.played == 1 and self.goal:
            self._watch_gains(motion, self.goal, outlook)
        return self.is_imitating

    def _watch_gains(self, motion: Motion, goal: Point, outlook: Outlook) -> None:
        """After each choice of a proposal."""
        left = self._waypoint.seconds_beyond + outlook.distance / GOOD_PACE
        if spell := self._headway.planners_spell(self._now, left, outlook.loss):
            self.stalls += 1
            self._hand_to_planner(spell)
        elif outlook.distance > STRAYED or left == math.inf:
            self._find_route(motion, goal)
        else:
            self._waypoint.move_on(outlook.distance, goal)

    def _hand_to_planner(self, least_ticks: int) -> None:
        self._planner_until = max(self._planner_until, self._now + least_ticks)
        self._job = THINK_AFRESH
        if self.is_imitating or least_ticks:
            self._imitator.forget()
        if self.is_imitating:
            self.is_imitating = False
            self._headway.excuse(self._now)
            self.plan_afresh()

    def _look_about(self, motion: Motion, gunnery: Gunnery) -> None:
        """While the planner has the keys, the network has the mouse whenever nothing else needs it."""
        if not self.hands.is_mouse_idle:
            self._step(REMEMBER, motion)
            self.hands.glance = self.hands.aim
            return
        briefing.tell(self._imitator, (motion.x + motion.vx * GAZE_AHEAD, motion.y + motion.vy * GAZE_AHEAD), gunnery)
        briefing.wish(self._imitator, gunnery, 0.0, 0.0, False)
        self._step(LOOK_ABOUT, motion)
        _, aim, _, _ = self._imitator.mouse()
        self.hands.glance = aim_radians(aim)

    def _step(self, job: int, motion: Motion) -> Outlook:
        news = self.hands.last_command if self._is_step_unnoted else None
        self._is_step_unnoted = False
        return self._imitator.step(job, motion, news)


def pilot_for(graph: NavGraph, spec: BotSpec, hands: Hands, seed: int, weights: Weights) -> Pilot:
    if spec.hands.is_a_machines:
        return Pilot(graph, spec, hands, seed)
    return LearnedPilot(graph, spec, hands, seed, weights)
