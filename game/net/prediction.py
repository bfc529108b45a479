"""The client's own fighter, moved at once by the same function that the server will use."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from components.body import Motion
from components.command import Command
from components.units import Point
from game.net.inputs import MAX_LEAD
from systems.movement.physics import Physics

SMOOTHING = 0.8  # the share of a correction still hidden after each tick
LARGEST_SMOOTHED = 4.0  # tiles
REMEMBERED = 2 * MAX_LEAD
_IDLE = Command()


class Playtime(NamedTuple):
    """Fighters stand still up to the tick `starts`, and coast after the tick `ends`."""

    starts: float = 0
    ends: float = math.inf


@dataclass(slots=True)
class _Step:
    command: Command
    others: Mapping[int, Point]  # where they were shown, which is where the server lets the hook catch them
    push: Point
    motion: Motion | None = None


class Prediction:
    def __init__(self, physics: Physics) -> None:
        self.motion: Motion | None = None  # None while dead or watching
        self.playtime = Playtime()
        self.correction = 0.0  # how far the last frame moved the fighter, in tiles
        self._physics = physics
        self._steps: dict[int, _Step] = {}
        self._tick = 0
        self._player = 0
        self._hidden = (0.0, 0.0)

    @property
    def shown(self) -> Motion | None:
        """With corrections eased in."""
        motion = self.motion
        dx, dy = self._hidden
        if motion is None or abs(dx) + abs(dy) < 0.002 or not self._physics.fits(motion.x + dx, motion.y + dy):
            return motion
        return motion._replace(x=motion.x + dx, y=motion.y + dy)

    def commands(self, first: int) -> list[Command]:
        """Those from the tick `first` to the latest, as far back as they are remembered."""
        return [
            self._steps[tick].command for tick in range(max(first, self._tick - len(self._steps) + 1), self._tick + 1)
        ]

    def advance(self, tick: int, command: Command, others: Mapping[int, Point], push: Point) -> int:
        """Plays up to `tick`, and returns the feats of that one. Any that were skipped repeat the last command."""
        if tick - self._tick > REMEMBERED or not self._steps:
            self._steps = {}
            self._tick = max(tick - REMEMBERED, 0)
        last = self._steps[self._tick].command if self._steps else _IDLE
        feats = 0
        for self._tick in range(self._tick + 1, tick + 1):  # noqa: B020
            step = _Step(command, others, push) if self._tick == tick else _Step(last, others, (0.0, 0.0))
            self._steps[self._tick] = step
            self._steps.pop(self._tick - REMEMBERED, None)
            feats = self._play(self._tick, step)
        self._hidden = (self._hidden[0] * SMOOTHING, self._hidden[1] * SMOOTHING)
        return feats

    def confirm(self, tick: int, player: int, motion: Motion | None, same_life: bool) -> None:
        """Takes the server's word for a past tick, and plays the commands since then again if it differs."""
        self.correction = 0.0
        if same_life and tick in self._steps and self._steps[tick].motion == motion:
            return
        before = self.motion
        self.motion = motion
        self._player = player
        for later in range(tick + 1, self._tick + 1)[-len(self._steps) :] if self._steps else ():
            self._play(later, self._steps[later])
        if before and self.motion and same_life:
            dx, dy = before.x - self.motion.x, before.y - self.motion.y
            self.correction = math.hypot(dx, dy)
            self._hidden = (self._hidden[0] + dx, self._hidden[1] + dy)
        if not same_life or math.hypot(*self._hidden) > LARGEST_SMOOTHED:
            self._hidden = (0.0, 0.0)

    def _play(self, tick: int, step: _Step) -> int:
        physics = self._physics
        motion = self.motion
        command = step.command
        feats = 0
        if motion and tick <= self.playtime.starts:
            self.motion = physics.at_rest(motion.x, motion.y, command)._replace(on_ground=motion.on_ground)
        elif motion:
            if tick > self.playtime.ends:
                command = Command(jump=motion.jump_count, dash=motion.dash_count, hook=motion.hook_count)
            for other, position in step.others.items() if command.hook & 1 else ():
                physics.enter(other, Motion(*position), _IDLE)
            physics.enter(self._player, motion, command, *step.push)
            physics.step()
            self.motion, feats = physics.outcome(self._player)
        step.motion = self.motion
        return feats
