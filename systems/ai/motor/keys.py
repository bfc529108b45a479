"""The hand on the keyboard."""

import math

from components.body import HOOK_IDLE, Motion
from components.command import counted
from components.specs.hands import HandsSpec
from components.steering import Steering
from components.units import TICK_RATE, ticks
from systems.ai.motor.rhythm import Rhythm

FLUFF_TIME = 0.08  # seconds by which a fluffed press is late
LONGEST_PAUSE = ticks(1.5)
STEADIER = 0.5  # the limits of the fingers vary less than the waits that are chosen


class Keys:
    """Passes on the keys that steering asks for, as soon as fingers could. It never holds back a life-saving one."""

    def __init__(self, spec: HandsSpec, rhythm: Rhythm) -> None:
        self.spec = spec
        self.rhythm = rhythm
        self.move = 0
        self.jump_count = 0
        self.dash_count = 0
        self.jump_wait = 0  # ticks on the ground before it can jump; in the air, those after the coming landing
        self.paused_until = 0
        self._jump_held = False
        self._dash_held = False
        self._move_at = 0  # the soonest that `move` can change
        self._press_at = 0  # when a fluffed press lands
        self._fluffing = False
        self._airborne = False
        self._pause_at = self._next_pause(0)

    def work(self, now: int, motion: Motion, steering: Steering, at_ease: bool) -> None:
        """It pauses only while `at_ease`."""
        move = steering.move
        jump = steering.jump
        dash = steering.dash
        urgent = steering.urgent
        if motion.on_ground:
            self._airborne = False
            if self.jump_wait:
                self.jump_wait -= 1
                jump = jump and (urgent or self._jump_held)
            if at_ease and now >= self._pause_at:
                self.begin_pause(now, motion)
        elif not self._airborne:
            self._airborne = True
            self.paused_until = 0
            self.jump_wait = self.rhythm.wait(self.spec.landing_time)
        if now < self.paused_until:
            if at_ease and not urgent:
                move = 0
                jump = False
                dash = False
            else:
                self.paused_until = 0
        if jump != self._jump_held or dash != self._dash_held:
            self._press(now, jump, dash, urgent)
        if move != self.move:
            # A dash goes the way of the key that is held, so the two are pressed as one chord.
            self._steer(now, move, urgent or dash)

    def begin_pause(self, now: int, motion: Motion) -> int:
        """If one is due, and it is simply standing or running. Returns its ticks."""
        if now < self._pause_at or not motion.on_ground or motion.hook != HOOK_IDLE or motion.dash_timer:
            return 0
        self.paused_until = now + min(self.rhythm.wait(self.spec.pause_time), LONGEST_PAUSE)
        self._pause_at = self._next_pause(self.paused_until)
        return self.paused_until - now

    def place(self, move: int, jump_count: int, dash_count: int) -> None:
        """Puts the fingers where something else has chosen."""
        self.move = move
        self.jump_count = jump_count
        self.dash_count = dash_count
        self.jump_wait = 0
        self._jump_held = jump_count & 1 == 1
        self._dash_held = dash_count & 1 == 1

    def _press(self, now: int, jump: bool, dash: bool, urgent: bool) -> None:
        new_press = (jump and not self._jump_held) or (dash and not self._dash_held)
        if new_press:
            if not self._fluffing and self.rhythm.chance() < self.spec.fluffs:
                self._press_at = now + self.rhythm.wait(FLUFF_TIME)
            self._fluffing = now < self._press_at and not urgent
            if self._fluffing:
                jump = jump and self._jump_held
                dash = dash and self._dash_held
        self._jump_held = jump
        self._dash_held = dash
        self.jump_count = counted(self.jump_count, jump)
        self.dash_count = counted(self.dash_count, dash)

    def _steer(self, now: int, move: int, at_once: bool) -> None:
        if now < self._move_at and not at_once:
            return
        reversing = move == -self.move and not at_once
        gap = self.rhythm.wait(self.spec.key_gap) if reversing else 0
        if gap:  # one key comes up before the other goes down
            self.move = 0
            self._move_at = now + gap
        else:
            least_hold = self.rhythm.wait(self.spec.key_time, STEADIER) if move else 0
            self.move = move
            self._move_at = now + least_hold

    def _next_pause(self, after: int) -> float:
        """Pauses come at random, so the wait for one is exponential."""
        rate = self.spec.pauses / 60 / TICK_RATE  # a tick
        if not rate:
            return math.inf
        return after - math.log(1 - self.rhythm.chance()) / rate
