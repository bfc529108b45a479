"""Keeping clear of the mines and cursed pickups that it knows of, and shooting mines out of its way."""

from collections.abc import Container, Iterable

from components.units import TOUCH_RADIUS, Point
from systems.ai.instincts.breaking import enemy_needs_the_gun, keep_off, least_effort
from systems.ai.instincts.pickups import worth
from systems.ai.mind import Mind
from systems.appraisal import advantage

# In tiles.
BERTH = 1.0  # beyond the distance at which one is set off, since its hands are a little late
RUN_UP = 1.0
SHOOTS_WITHIN = 14
WATCHED_WITHIN = 30

MOST_WATCHED = 48
ZONE_WORK = 20  # in the steps of systems/workload.py
STEP_TICKS = 12
STEP_REST = 0.3  # seconds


class MineAvoidance:
    """Call `watch` each turn, once the brain has said where to go."""

    def __init__(self, mind: Mind) -> None:
        self.mind = mind
        self._cursed_kinds = [
            kind
            for kind, gift in mind.memory.things.gifts.items()
            if gift.effect and advantage(mind.memory.effects.named(gift.effect), mind.rules.tuning) < 0
        ]
        self._avoided: list[tuple[Point, float]] = []

    def watch(self) -> None:
        mind = self.mind
        things = mind.memory.things
        if not (things.explosives or self._cursed_kinds or self._avoided) or not mind.tactics.watchfulness:
            return
        mines = self._nearby(things.explosives, things.mine_kinds)
        zones = [(things.spots[number].position, self._radius(number) + BERTH) for number in mines]
        zones += [(things.spots[number].position, TOUCH_RADIUS + BERTH) for number in self._curses_nearby()]
        if zones != self._avoided:
            self._avoided = zones
            mind.effort.work += ZONE_WORK * len(zones)
            mind.nav.keep_out_of(zones)
        self._step_out(zones)
        if mines and mind.intent.to_break is None and not enemy_needs_the_gun(mind):
            self._shoot_nearest(mines)

    def _nearby(self, numbers: Iterable[int], kinds: Container[str]) -> list[int]:
        mind = self.mind
        things = mind.memory.things
        there = (number for number in numbers if things.spots[number].kind in kinds)
        there = (number for number in there if things.back_at[number] <= mind.now)
        distances = {number: mind.distance(things.spots[number].position) for number in there}
        mind.effort.work += len(distances)
        nearest = sorted(distances, key=distances.__getitem__)[:MOST_WATCHED]
        return sorted(number for number in nearest if distances[number] < WATCHED_WITHIN)

    def _curses_nearby(self) -> list[int]:
        """Not one whose other gifts make up for it."""
        things = self.mind.memory.things
        unwanted = [kind for kind in self._cursed_kinds if worth(self.mind, things.gifts[kind]) <= 0]
        return self._nearby(things.spots, unwanted) if unwanted else []

    def _radius(self, number: int) -> float:
        things = self.mind.memory.things
        return things.kinds[things.spots[number].kind].components.proximity.radius

    def _step_out(self, zones: list[tuple[Point, float]]) -> None:
        """From beside one that has been laid where it waits, or that it has stopped too near to get over."""
        mind = self.mind
        motion = mind.me.motion
        is_held_up = mind.intent.goal is not None and motion.on_ground and not motion.vx
        is_waiting = mind.intent.goal is None and mind.intent.waiting
        for (x, y), radius in zones:
            is_too_near = mind.distance((x, y)) < radius + is_held_up * RUN_UP
            if (is_held_up or is_waiting) and is_too_near and mind.rested(self._step_out):
                mind.rest(self._step_out, STEP_REST)
                away = 1 if mind.x >= x else -1
                if not mind.nav.nudge(mind.me.motion, away, ticks=STEP_TICKS):
                    mind.nav.nudge(mind.me.motion, -away, ticks=2 * STEP_TICKS)

    def _shoot_nearest(self, mines: list[int]) -> None:
        mind = self.mind
        things = mind.memory.things
        if not (mind.intent.tried or mind.intent.shoot):
            return
        for number in sorted(mines, key=lambda mine: mind.distance(things.spots[mine].position)):
            place = things.spots[number].position
            in_range = keep_off(mind, number) < mind.distance(place) < SHOOTS_WITHIN
            if number not in things.points or not in_range or not mind.has_line(place):
                continue
            if least_effort(mind, things.points[number], from_beyond=keep_off(mind, number)):
                mind.intent.to_break = number
                mind.intent.shoot = True
                return
