"""A stand-in for a beginner."""

import math
from collections import deque
from random import Random

from components.body import Motion
from components.command import Command, aim_steps, counted
from components.snapshot import Snapshot
from components.units import TICK, TICK_RATE, VIEW_HEIGHT, VIEW_WIDTH

AIM_ERROR = math.radians(10)
AIM_ERROR_TICKS = 10  # for which each error lasts
LATE_TICKS = 10
SECONDS_BETWEEN_TURNS = 1.5


class Walker:
    """Walks to and fro, hops when blocked, and holds fire at where an enemy was a moment ago."""

    def __init__(self, player: int, seed: int) -> None:
        self.player = player
        self._chance = Random(seed)
        self._past: deque[Snapshot] = deque(maxlen=LATE_TICKS + 1)
        self._command = Command(move=1)
        self._aim_error = 0.0

    def act(self, snapshot: Snapshot) -> Command:
        self._past.append(snapshot)
        me = snapshot.fighters.get(self.player)
        last = self._command
        if me is None:
            return last
        if snapshot.tick % AIM_ERROR_TICKS == 0:
            self._aim_error = self._chance.gauss(0, AIM_ERROR)
        angle = self._angle_to_enemy(me.motion)
        turns = self._chance.random() < TICK / SECONDS_BETWEEN_TURNS
        blocked = abs(me.motion.vx) < 0.1
        first_half_of_second = snapshot.tick % TICK_RATE < TICK_RATE / 2
        self._command = Command(
            move=-last.move if turns else last.move,
            jump=counted(last.jump, blocked and first_half_of_second),
            fire=counted(last.fire, angle is not None),
            aim=last.aim if angle is None else aim_steps(angle + self._aim_error),
        )
        return self._command

    def _angle_to_enemy(self, own: Motion) -> float | None:
        """To the first that is in view."""
        for other in self._past[0].fighters.values():
            dx = other.motion.x - own.x
            dy = other.motion.y - own.y
            if other.player != self.player and abs(dx) <= VIEW_WIDTH / 2 and abs(dy) <= VIEW_HEIGHT / 2:
                return math.atan2(dy, dx)
        return None
