"""Turns glances at one fighter into encounters: what it did when shot at, when hurt, with the flag, and so on."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from components.body import Motion
from components.command import aim_radians
from components.config import Rules
from components.events import Did, Event, Fired, FlagChanged, Hurt, PickedUp
from components.habits import Encounter
from components.layout import AIR, PLATFORM, SOLID, Layout
from components.snapshot import FighterView, FlagView
from components.units import TICK, VIEW_WIDTH, Point, ticks

AIMED_WITHIN = math.radians(25)
DODGE_TIME, LULL, RETREAT_TIME, LEAST_RETREAT, LOST = map(ticks, (0.6, 1.2, 3.5, 1.2, 0.5))
SIDESTEP, DROP, STOREY, FLIGHT = 2.5, 1.5, 3.0, 6.0  # tiles
EARLY = 0.75  # of the time that a jump rises for
BADLY_HURT = 0.4  # of full health, lost
MIDFIELD = 0.3  # of the way between the flags, on each side of half way


class Glance(NamedTuple):
    """One look, with the events seen since the last. `foes` are the watched fighter's enemies."""

    tick: int
    fighter: FighterView | None  # None while it is dead or out of view
    foes: Mapping[int, Point]
    flags: Sequence[FlagView]
    events: Sequence[tuple[int, Event]]


def is_aimed_at(shot: Fired, x: float, y: float) -> bool:
    off = math.remainder(math.atan2(y - shot.y, x - shot.x) - aim_radians(shot.aim), math.tau)
    return abs(off) <= AIMED_WITHIN and math.hypot(x - shot.x, y - shot.y) <= VIEW_WIDTH / 2


@lru_cache(maxsize=2)
def _route_heights(layout: Layout) -> tuple[float, float]:
    """The heights that cut the floors between the flags into low, middle and high routes."""
    left, right = sorted(int(flag.x) for flag in layout.flags)
    tiles = layout.tiles[:, left : right + 1]
    floors = np.nonzero(((tiles[:-1] >= SOLID) | (tiles[:-1] == PLATFORM)) & (tiles[1:] == AIR))[0] + 1.5
    lowest, highest = np.quantile(floors if floors.size else [0, layout.height], [0.1, 0.9]).tolist()
    third = max(highest - lowest, 2 * STOREY) / 3
    base = lowest + STOREY / 2  # a fighter on the way is mostly somewhat above the floor that it uses
    return base + third, base + 2 * third


def route_of(layout: Layout, y: float) -> str:
    low, high = _route_heights(layout)
    return "low" if y < low else "high" if y > high else "middle"


def way_across(layout: Layout, x: float, y: float) -> float:
    """From 0 at one flag to 1 at the other."""
    (ax, ay, _), (bx, by, _) = layout.flags
    return ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2)


class Spotter:
    """Glances may come at any steady rate of five or more a second."""

    def __init__(self, player: int, rules: Rules, layout: Layout) -> None:
        self.player = player
        self._shot_at: int | None = None  # the tick of the shot that it is now answering
        self.took_flag: tuple[int, Point] = 0, (0.0, 0.0)  # when and where, as announced
        self._harm = 0  # that it was seen to take in this life, and not to heal
        self.rules = rules
        self.layout = layout
        self._last: FighterView | None = None
        self._last_tick = 0
        self._found: list[Encounter] = []
        self._before_shot = Motion(0, 0)
        self._shooter_side = 0.0
        self._free_at = self._dashed = 0
        self._jumped_at: int | None = None
        self._rose_at = self._fired_at = self._threatened_at = -2 * LULL
        self._retreat: tuple[int, Motion, Point] | None = None  # since when, from where, and from whom
        self._carried: list[Point] = []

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
            if self._retreat and glance.tick >= self._retreat[0] + RETREAT_TIME:
                self._judge_retreat()
        elif glance.tick > self._last_tick + LOST:
            self._lose_sight()
        if glance.flags:
            self._follow_route(glance)
        return self._found

    def _lose_sight(self) -> None:
        self._shot_at = self._jumped_at = None
        self._judge_retreat()

    def _note(self, tick: int, event: Event, fighter: FighterView, glance: Glance) -> None:
        rules = self.rules
        motion = fighter.motion
        if type(event) is Fired:
            if event.player == self.player:
                self._note_attack(tick, event, glance.foes)
            elif event.player in glance.foes and is_aimed_at(event, motion.x, motion.y):
                self._note_threat(tick, event, fighter)
        elif type(event) is Did and event.player == self.player:
            self._note_feat(tick, event, motion)
        elif type(event) is Hurt and event.player == self.player:
            self._harm += event.damage
            if self._harm - event.damage < BADLY_HURT * rules.mode.health <= self._harm:
                self._retreat = tick, motion, glance.foes.get(event.by, (motion.x - event.dx, motion.y - event.dy))
        elif type(event) is PickedUp and event.player == self.player and rules.pickups[event.kind].health:
            self._harm = max(0, self._harm - rules.pickups[event.kind].health)
            if self._retreat:
                self._retreat = None
                self._found.append(Encounter("retreat", "health", (event.x, event.y)))

    def _note_threat(self, tick: int, shot: Fired, fighter: FighterView) -> None:
        last = self._last
        before = last.motion if last and last.life == fighter.life and tick - self._last_tick < LOST else fighter.motion
        # For a while after a dodge, and in the air under fire, it is still answering an earlier shot.
        if tick >= self._free_at and (before.on_ground or tick - self._threatened_at > LULL):
            self._shot_at = tick
            self._free_at = tick + LULL
            self._before_shot = before
            self._dashed = 0
            self._shooter_side = math.copysign(1, shot.x - before.x)
        self._threatened_at = tick

    def _note_feat(self, tick: int, did: Did, motion: Motion) -> None:
        tuning = self.rules.tuning
        if did.feat in ("jump", "air_jump") or (did.feat == "dash" and motion.dash_y > 0):
            self._rose_at = tick
        elif did.feat == "dash":
            self._dashed = motion.dash_x
        if did.feat == "air_jump" and self._jumped_at is not None:
            early = (tick - self._jumped_at) * TICK < EARLY * tuning.jump_speed / tuning.gravity
            self._found.append(Encounter("air_jump", "early" if early else "late", (did.x, did.y)))
        if did.feat in ("jump", "air_jump", "land", "hook_wall"):
            self._jumped_at = tick if did.feat == "jump" else None

    def _note_attack(self, tick: int, shot: Fired, foes: Mapping[int, Point]) -> None:
        targets = [foe for foe in foes.values() if is_aimed_at(shot, *foe)]
        if targets and tick - self._fired_at > LULL:
            above = shot.y - min(targets, key=lambda foe: math.dist(foe, (shot.x, shot.y)))[1]
            self._found.append(Encounter("attack", storey(above, "level"), (shot.x, shot.y)))
        if targets:
            self._fired_at = tick

    def _judge_dodge(self, now: Motion, waited: int) -> None:
        """By how it left the course that it was on."""
        before = self._before_shot
        aside = (self._dashed * 2 * SIDESTEP or now.x - before.x - before.vx * waited * TICK) * self._shooter_side
        if self._shot_at is not None and self._rose_at > self._shot_at:
            choice = "up"
        elif before.on_ground and now.y < before.y - DROP:
            choice = "down"
        else:
            choice = "toward" if aside > SIDESTEP else "away" if aside < -SIDESTEP else "none"
        self._found.append(Encounter("dodge", choice, now[:2]))
        self._shot_at = None

    def _judge_retreat(self) -> None:
        if self._retreat and self._last and self._last_tick - self._retreat[0] >= LEAST_RETREAT:
            _, start, foe = self._retreat
            end = self._last.motion
            fled = math.dist(end[:2], foe) > math.dist(start[:2], foe) + FLIGHT
            self._found.append(Encounter("retreat", storey(end.y - start.y, "away") if fled else "stay", end[:2]))
        self._retreat = None

    def _follow_route(self, glance: Glance) -> None:
        layout = self.layout
        fighter = glance.fighter
        for tick, event in glance.events:
            if type(event) is FlagChanged and event.news == "taken" and event.by == self.player:
                self.took_flag = tick, (event.x, event.y)
        if any(flag.carrier == self.player for flag in glance.flags):
            if fighter and abs(way_across(layout, *fighter.motion.position) - 0.5) <= MIDFIELD:
                self._carried.append(fighter.motion.position)
        elif self._carried:
            x, y = sorted(self._carried, key=lambda point: point[1])[len(self._carried) // 2]
            self._found.append(Encounter("route", route_of(layout, y), (x, y)))
            self._carried = []


def storey(height: float, level: str) -> str:
    return "high" if height > STOREY else "low" if height < -STOREY else level
