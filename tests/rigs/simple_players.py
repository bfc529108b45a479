"""Scripts with no tactics, which a bot of any worth should not lose to."""

import math
from collections import deque
from random import Random

from components.body import Motion
from components.command import Command, aim_steps, counted
from components.snapshot import FighterView, Snapshot
from components.specs.moves import MovesSpec
from components.units import TICK, Point, ticks
from game.common.graphs import graph_for
from systems.ai.navigation.navigator import Navigator
from systems.arena import Arena
from systems.sight import enemies_in_view

LATE = ticks(0.26)
AIM_ERROR = math.radians(2)
AIM_ERROR_TICKS = 10  # for which each error lasts
ON_FOOT = MovesSpec(forbid=("dash", "hook"))


class Forager:
    """Walks from one pickup to another, and fires its best gun at where a straight line would take its enemy."""

    def __init__(self, player: int, arena: Arena, seed: int) -> None:
        self.player = player
        self._arena = arena
        self._chance = Random(seed)
        self._navigator = Navigator(graph_for(arena.rules), ON_FOOT, seed)
        self._past: deque[Snapshot] = deque(maxlen=LATE + 1)
        self._command = Command()
        self._aim_error = 0.0
        self._life = -1

    def act(self, snapshot: Snapshot) -> Command:
        self._past.append(snapshot)
        me = snapshot.fighters.get(self.player)
        last = self._command
        if me is None:
            return last
        if me.life != self._life:
            self._life = me.life
            self._navigator.reset()
        if not self._navigator.goal and (goal := self._next_goal(me)):
            self._navigator.go_to(me.motion, *goal)
        keys = self._navigator.steer(me.motion)
        if snapshot.tick % AIM_ERROR_TICKS == 0:
            self._aim_error = self._chance.gauss(0, AIM_ERROR)
        enemy = self._enemy()
        weapon = self._best_weapon(me, enemy) if enemy else ""
        angle = self._angle_to(me, enemy) if enemy else None
        self._command = Command(
            move=keys.move,
            down=keys.down,
            jump=counted(last.jump, keys.jump),
            fire=counted(last.fire, angle is not None),
            weapon=weapon,
            aim=last.aim if angle is None else aim_steps(angle + self._aim_error),
        )
        return self._command

    def _next_goal(self, me: FighterView) -> Point | None:
        return self._chance.choice(self._arena.layout.item_positions)

    def _enemy(self) -> Motion | None:
        """The first that it had in view, moved on to now."""
        then = self._past[0]
        me = then.fighters.get(self.player)
        for dx, dy in enemies_in_view(then, me) if me else ():
            place = me.motion.x + dx, me.motion.y + dy
            seen = min((other.motion for other in then.fighters.values()), key=lambda at: math.dist(at.position, place))
            return _moved_on(seen, LATE * TICK)
        return None

    def _best_weapon(self, me: FighterView, enemy: Motion) -> str:
        gap = math.dist(me.motion.position, enemy.position)
        liked = ("scatter", "laser", "blaster") if gap < 7 else ("laser", "blaster")
        return next((name for name in liked if me.ammo.get(name)), "")

    def _angle_to(self, me: FighterView, enemy: Motion) -> float | None:
        """None if a wall is in the way."""
        gun = self._arena.rules.weapons[me.weapon]
        flight = 0 if gun.behaviour == "beam" else math.dist(me.motion.position, enemy.position) / gun.speed
        x, y = _moved_on(enemy, flight).position
        if not self._arena.physics.clear_line(me.motion.x, me.motion.y, x, y):
            return None
        return math.atan2(y - me.motion.y, x - me.motion.x)


class Camper(Forager):
    """Goes to the same pickup in every life, and stays there."""

    def __init__(self, player: int, arena: Arena, seed: int) -> None:
        super().__init__(player, arena, seed)
        self._camp = self._chance.choice(arena.layout.item_positions)

    def _next_goal(self, me: FighterView) -> Point | None:
        return self._camp if math.dist(me.motion.position, self._camp) > 2 else None


def _moved_on(motion: Motion, seconds: float) -> Motion:
    return motion._replace(x=motion.x + motion.vx * seconds, y=motion.y + motion.vy * seconds)
