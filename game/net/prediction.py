"""The client's own fighter, moved at once by the same function that the server will use."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from components.body import Motion
from components.command import Command
from components.snapshot import Phase
from components.units import Point
from components.world.effects import Effect, EffectBook, Ends
from game.net.inputs import MAX_LEAD
from systems.clock import is_counting_down
from systems.movement.physics import Physics
from systems.moving import NO_KEYS, begin_step

SMOOTHING = 0.8  # the share of a correction still hidden after each tick
LARGEST_SMOOTHED = 4.0  # tiles
REMEMBERED = 2 * MAX_LEAD
NO_PUSH = (0.0, 0.0)
SMALLEST_SHOWN = 0.002  # tiles


class Playtime(NamedTuple):
    """Fighters stand still up to the tick `starts`, and coast after the tick `ends`."""

    starts: float = 0
    ends: float = math.inf

    def phase_at(self, tick: int) -> Phase:
        if is_counting_down(tick - 1, self.starts):
            return "countdown"
        return "over" if tick > self.ends else "playing"


@dataclass(slots=True)
class _Step:
    command: Command
    others: Mapping[int, Point]  # where they were shown, which is where the server lets the hook catch them
    push: Point
    motion: Motion | None = None


class Prediction:
    def __init__(self, physics: Physics, effects: EffectBook) -> None:
        self.motion: Motion | None = None  # None while dead or watching
        self.playtime = Playtime()
        self.correction = 0.0  # how far the last frame moved the fighter, in tiles
        self._physics = physics
        self._effects = effects
        self._effect_ends: Ends = {}
        self._plays_by = self._effect_ends  # those with which the remembered steps were played
        self._steps: dict[int, _Step] = {}
        self._tick = 0
        self._player = 0
        self._hidden = (0.0, 0.0)

    @property
    def shown(self) -> Motion | None:
        """With corrections eased in."""
        motion = self.motion
        dx, dy = self._hidden
        if motion is None or abs(dx) + abs(dy) < SMALLEST_SHOWN:
            return motion
        x, y = motion.x + dx, motion.y + dy
        return motion._replace(x=x, y=y) if self._physics.fits(x, y) else motion

    def expect_effects(self, ends_at: Ends) -> None:
        """Those that the server says the fighter is under. Call it before `confirm`."""
        self._effect_ends = ends_at

    def effect_at(self, tick: int) -> Effect:
        return self._effects.at(tick, self._effect_ends)

    def commands(self, first: int) -> list[Command]:
        """Those from the tick `first` to the latest, as far back as they are remembered."""
        return [self._steps[tick].command for tick in self._remembered_from(first)]

    def advance(self, tick: int, command: Command, others: Mapping[int, Point], push: Point) -> int:
        """Plays up to `tick`, and returns the feats of that one. Any that were skipped repeat the last command."""
        if tick - self._tick > REMEMBERED or not self._steps:
            self._steps = {}
            self._tick = max(tick - REMEMBERED, 0)
        last = self._steps[self._tick].command if self._steps else NO_KEYS
        feats = 0
        while self._tick < tick:
            self._tick += 1
            step = _Step(command, others, push) if self._tick == tick else _Step(last, others, NO_PUSH)
            self._steps[self._tick] = step
            self._steps.pop(self._tick - REMEMBERED, None)
            feats = self._play(self._tick, step)
        dx, dy = self._hidden
        self._hidden = dx * SMOOTHING, dy * SMOOTHING
        return feats

    def confirm(self, tick: int, player: int, motion: Motion | None, same_life: bool) -> None:
        """Takes the server's word for a past tick, and plays the commands since then again if it differs."""
        self.correction = 0.0
        as_foreseen = same_life and self._effect_ends == self._plays_by
        if as_foreseen and tick in self._steps and self._steps[tick].motion == motion:
            return
        self._plays_by = self._effect_ends
        before = self.motion
        self.motion = motion
        self._player = player
        for later in self._remembered_from(tick + 1):
            self._play(later, self._steps[later])
        if before and self.motion and same_life:
            dx, dy = before.x - self.motion.x, before.y - self.motion.y
            self.correction = math.hypot(dx, dy)
            hidden_x, hidden_y = self._hidden
            self._hidden = hidden_x + dx, hidden_y + dy
        if not same_life or math.hypot(*self._hidden) > LARGEST_SMOOTHED:
            self._hidden = (0.0, 0.0)

    def _remembered_from(self, first: int) -> range:
        oldest = self._tick - len(self._steps) + 1
        return range(max(first, oldest), self._tick + 1)

    def _play(self, tick: int, step: _Step) -> int:
        feats = 0
        if self.motion:
            self.motion, feats = self._move(self.motion, tick, step)
        step.motion = self.motion
        return feats

    def _move(self, motion: Motion, tick: int, step: _Step) -> tuple[Motion, int]:
        physics = self._physics
        phase = self.playtime.phase_at(tick)
        if waiting := begin_step(physics, phase, self._player, motion, step.command, step.push, self.effect_at(tick)):
            return waiting, 0
        if step.command.hook & 1:
            for other, (x, y) in step.others.items():
                if other != self._player:
                    physics.enter(other, Motion(x, y), NO_KEYS)
        physics.step()
        return physics.outcome(self._player)
