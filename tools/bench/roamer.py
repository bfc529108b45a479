"""A scripted player that keeps a server about as busy as a person does."""

import math
import random
from typing import NamedTuple

from components.command import Command, aim_steps, counted
from components.snapshot import Snapshot

FIRING_RANGE = 20  # tiles
HOOK_ANGLES = (0.3, 2.8)  # radians, all upward


class NearestEnemy(NamedTuple):
    """Its place relative to the player, and its own speed."""

    x: float
    y: float
    vx: float
    vy: float

    @property
    def distance(self) -> float:
        return math.hypot(self.x, self.y)


def nearest_enemy(snapshot: Snapshot, player: int | None) -> NearestEnemy | None:
    if player is None or player not in snapshot.fighters:
        return None
    me = snapshot.fighters[player]
    others = [fighter for fighter in snapshot.fighters.values() if fighter is not me]
    motions = [fighter.motion for fighter in others if not me.team or fighter.team != me.team]
    enemies = [NearestEnemy(it.x - me.motion.x, it.y - me.motion.y, it.vx, it.vy) for it in motions]
    return min(enemies, key=lambda enemy: enemy.distance, default=None)


class Roamer:
    """Runs, jumps, dashes and hooks at random, at about people's rates, and fires at the nearest enemy in view."""

    def __init__(self, seed: int, fires: bool = True, hooks: bool = True) -> None:
        self._random = random.Random(seed)
        self._fires = fires
        self._hooks = hooks
        self._command = Command()
        self._angle = 0.0

    def __call__(self, snapshot: Snapshot | None, player: int | None) -> Command:
        return self.command(nearest_enemy(snapshot, player) if snapshot else None)

    def command(self, target: NearestEnemy | None) -> Command:
        last = self._command
        hook = self._button(last.hook, press=0.05 if self._hooks else 0, release=0.08)
        if _is_held(hook) and not _is_held(last.hook):
            self._angle = self._random.uniform(*HOOK_ANGLES)
        elif target:
            self._angle = math.atan2(target.y, target.x)
        self._command = Command(
            move=self._random.choice((-1, -1, 0, 1, 1)) if self._random.random() < 0.05 else last.move,
            jump=self._button(last.jump, press=0.02, release=0.1),
            dash=self._button(last.dash, press=0.008, release=0.3),
            hook=hook,
            fire=counted(last.fire, self._fires and target is not None and target.distance < FIRING_RANGE),
            aim=aim_steps(self._angle),
        )
        return self._command

    def _button(self, count: int, press: float, release: float) -> int:
        """The button's count a tick later, given the chances in a tick of pressing it and of letting it go."""
        draw = self._random.random()
        return counted(count, draw > release if _is_held(count) else draw < press)


def _is_held(count: int) -> bool:
    return bool(count & 1)
