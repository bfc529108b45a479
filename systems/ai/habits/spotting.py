"""Turns glances at one fighter into encounters: what it did when shot at, when hurt, with the flag, and so on."""

import math
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from components.body import Motion
from components.command import aim_radians
from components.config import Rules
from components.events import Did, Event, Fired, FlagChanged, Hurt, PickedUp
from components.habits import Encounter
from components.layout import Layout
from components.snapshot import FighterView
from components.things import FlagView
from components.units import TICK, VIEW_WIDTH, Point, ticks
from systems.ai.habits.routes import MIDFIELD, height_name, off_centre, route_of
from systems.ai.perception.senses import LONG_AGO

AIMED_WITHIN = math.radians(25)
DODGE_TIME = ticks(0.6)  # after a shot, when its answer is judged
LULL = ticks(1.2)  # with no shot, after which the next is a new attack
RETREAT_TIME = ticks(3.5)  # after being badly hurt, when a retreat is judged
LEAST_RETREAT = ticks(1.2)  # that must be seen of one
LOST = ticks(0.5)  # out of view
SIDESTEP = 2.5  # tiles off its course that count as a dodge
DROP = 1.5  # tiles down that do
FLIGHT = 6.0  # tiles gained on a foe that count as fleeing
EARLY = 0.75  # of the time that a jump rises for
BADLY_HURT = 0.4  # of full health, lost


class Glance(NamedTuple):
    """One look, with the events seen since the last. `foes` are the watched fighter's enemies."""

    tick: int
    fighter: FighterView | None  # None while it is dead or out of view
    foes: Mapping[int, Point]
    flags: Sequence[FlagView]
    events: Sequence[tuple[int, Event]]
    role: str = ""


def is_aimed_at(shot: Fired, x: float, y: float) -> bool:
    off = math.remainder(math.atan2(y - shot.y, x - shot.x) - aim_radians(shot.aim), math.tau)
    return abs(off) <= AIMED_WITHIN and math.hypot(x - shot.x, y - shot.y) <= VIEW_WIDTH / 2


class _Retreat(NamedTuple):
    since: int
    start: Point
    foe: Point  # where the one who hurt it was


class Spotter:
    """Glances may come at any steady rate of five or more a second."""

    def __init__(self, player: int, rules: Rules, layout: Layout) -> None:
        self.player = player
        self.rules = rules
        self.layout = layout
        self._full_health = cache(lambda role: rules.as_role(role).mode.health)
        self._last: FighterView | None = None
        self._last_tick = 0
        self._found: list[Encounter] = []
        # Dodges.
        self._shot_at: int | None = None  # the tick of the shot that it is now answering
        self._before_shot = Motion(0, 0)
        self._shooter_side = 0.0
        self._threatened_at = LONG_AGO
        self._next_dodge_from = 0
        self._rose_at = LONG_AGO
        self._dash_x = 0
        # Air jumps and attacks.
        self._jumped_at: int | None = None
        self._fired_at = LONG_AGO
        # Retreats.
        self._harm = 0  # that it was seen to take in this life, and not to heal
        self._retreat: _Retreat | None = None
        # Routes.
        self.took_flag_at = 0  # as announced
        self.took_flag_from: Point = 0.0, 0.0
        self._carried: list[Point] = []  # where it was seen with the flag in midfield

    def watch(self, glance: Glance) -> list[Encounter]:
        self._found = []
        fighter = glance.fighter
        if fighter and self._last and fighter.life != self._last.life:
            self._lose_sight()
            self._harm = 0
        if fighter:
            for tick, event in glance.events:
                self._note(tick, event, fighter, glance)
            self._last = fighter
            self._last_tick = glance.tick
            if self._shot_at is not None and glance.tick >= self._shot_at + DODGE_TIME:
                self._judge_dodge(fighter.motion, glance.tick - self._shot_at)
            if self._retreat and glance.tick >= self._retreat.since + RETREAT_TIME:
                self._judge_retreat()
        elif glance.tick > self._last_tick + LOST:
            self._lose_sight()
        if glance.flags:
            self._follow_route(glance)
        return self._found

    def _lose_sight(self) -> None:
        self._shot_at = None
        self._jumped_at = None
        self._judge_retreat()

    def _note(self, tick: int, event: Event, fighter: FighterView, glance: Glance) -> None:
        motion = fighter.motion
        if type(event) is Fired:
            if event.player == self.player:
                self._note_attack(tick, event, glance.foes)
            elif event.player in glance.foes and is_aimed_at(event, motion.x, motion.y):
                self._note_threat(tick, event, fighter)
        elif type(event) is Did and event.player == self.player:
            self._note_feat(tick, event, motion)
        elif type(event) is Hurt and event.player == self.player:
            self._note_harm(tick, event, motion, glance)
        elif type(event) is PickedUp and event.player == self.player:
            self._note_pickup(event)

    def _note_harm(self, tick: int, hurt: Hurt, motion: Motion, glance: Glance) -> None:
        before = self._harm
        self._harm += hurt.damage
        if before < BADLY_HURT * self._full_health(glance.role) <= self._harm:
            came_from = motion.x - hurt.dx, motion.y - hurt.dy
            self._retreat = _Retreat(tick, motion.position, glance.foes.get(hurt.by, came_from))

    def _note_pickup(self, pickup: PickedUp) -> None:
        gift = self.rules.thing_kind(pickup.kind).components.gives
        if not gift or not gift.health:
            return
        self._harm = max(0, self._harm - gift.health)
        if self._retreat:
            self._retreat = None
            self._found.append(Encounter("retreat", "health", (pickup.x, pickup.y)))

    def _note_threat(self, tick: int, shot: Fired, fighter: FighterView) -> None:
        last = self._last
        before = fighter.motion
        if last and last.life == fighter.life and tick - self._last_tick < LOST:
            before = last.motion
        # For a while after a dodge, and in the air under fire, it is still answering an earlier shot.
        if tick >= self._next_dodge_from and (before.on_ground or tick - self._threatened_at > LULL):
            self._shot_at = tick
            self._next_dodge_from = tick + LULL
            self._before_shot = before
            self._dash_x = 0
            self._shooter_side = math.copysign(1, shot.x - before.x)
        self._threatened_at = tick

    def _note_feat(self, tick: int, did: Did, motion: Motion) -> None:
        tuning = self.rules.tuning
        if did.feat in ("jump", "air_jump") or (did.feat == "dash" and motion.dash_y > 0):
            self._rose_at = tick
        elif did.feat == "dash":
            self._dash_x = motion.dash_x
        if did.feat == "air_jump" and self._jumped_at is not None:
            early = (tick - self._jumped_at) * TICK < EARLY * tuning.jump_speed / tuning.gravity
            self._found.append(Encounter("air_jump", "early" if early else "late", (did.x, did.y)))
        if did.feat in ("jump", "air_jump", "land", "hook_wall"):
            self._jumped_at = tick if did.feat == "jump" else None

    def _note_attack(self, tick: int, shot: Fired, foes: Mapping[int, Point]) -> None:
        targets = [foe for foe in foes.values() if is_aimed_at(shot, *foe)]
        if not targets:
            return
        if tick - self._fired_at > LULL:
            muzzle = shot.x, shot.y
            _, target_y = min(targets, key=lambda foe: math.dist(foe, muzzle))
            self._found.append(Encounter("attack", height_name(shot.y - target_y, "level"), muzzle))
        self._fired_at = tick

    def _judge_dodge(self, now: Motion, waited: int) -> None:
        """By how it left the course that it was on."""
        before = self._before_shot
        off_course = now.x - before.x - before.vx * waited * TICK
        if self._dash_x:  # a dash is a dodge, however short
            off_course = self._dash_x * 2 * SIDESTEP
        toward_shooter = off_course * self._shooter_side
        if self._shot_at is not None and self._rose_at > self._shot_at:
            choice = "up"
        elif before.on_ground and now.y < before.y - DROP:
            choice = "down"
        elif toward_shooter > SIDESTEP:
            choice = "toward"
        elif toward_shooter < -SIDESTEP:
            choice = "away"
        else:
            choice = "none"
        self._found.append(Encounter("dodge", choice, now.position))
        self._shot_at = None

    def _judge_retreat(self) -> None:
        retreat = self._retreat
        if retreat and self._last and self._last_tick - retreat.since >= LEAST_RETREAT:
            end = self._last.motion
            _, start_y = retreat.start
            fled = math.dist(end.position, retreat.foe) > math.dist(retreat.start, retreat.foe) + FLIGHT
            choice = height_name(end.y - start_y, "away") if fled else "stay"
            self._found.append(Encounter("retreat", choice, end.position))
        self._retreat = None

    def _follow_route(self, glance: Glance) -> None:
        layout = self.layout
        fighter = glance.fighter
        for tick, event in glance.events:
            if type(event) is FlagChanged and event.news == "taken" and event.by == self.player:
                self.took_flag_at = tick
                self.took_flag_from = event.x, event.y
        if any(flag.carrier == self.player for flag in glance.flags):
            if fighter and off_centre(layout, *fighter.motion.position) <= MIDFIELD:
                self._carried.append(fighter.motion.position)
        elif self._carried:
            by_height = sorted(self._carried, key=lambda point: point[1])
            x, y = by_height[len(by_height) // 2]
            self._found.append(Encounter("route", route_of(layout, y), (x, y)))
            self._carried = []
