"""The hand on the keyboard."""

from components.body import Motion
from components.command import counted
from components.specs.hands import HandsSpec
from components.steering import Steering
from components.units import TICK
from systems.ai.motor.rhythm import Rhythm

FLUFF_TIME = 0.08


class Keys:
    """Passes on the keys that steering asks for, as soon as fingers could. It never holds back a life-saving one."""

    def __init__(self, spec: HandsSpec, rhythm: Rhythm) -> None:
        self.spec, self.rhythm = spec, rhythm
        self.move = self.jump = self.dash = 0
        self.jump_at = 0  # the first tick of a jump from the ground
        self.paused_until = 0
        self._change_at = 0
        self._airborne = False
        self._pause_chance = spec.pauses / 60 * TICK

    def work(self, now: int, motion: Motion, steering: Steering, at_ease: bool) -> None:
        spec, rhythm = self.spec, self.rhythm
        move, jump, dash = steering.move, steering.jump, steering.dash
        if not motion.on_ground:
            self._airborne, self.paused_until = True, 0
        elif self._airborne:
            self._airborne, self.jump_at = False, now + rhythm.wait(spec.landing_time)
        if steering.urgent or not at_ease:
            self.paused_until = 0
        elif motion.on_ground and now >= self.paused_until and rhythm.chance() < self._pause_chance:
            self.paused_until = now + rhythm.wait(spec.pause_time)

        if now < self.paused_until:
            move, jump, dash = 0, False, False
        elif jump and not self.jump & 1 and motion.on_ground and now < self.jump_at and not steering.urgent:
            jump = False
        if move != self.move and (now >= self._change_at or steering.urgent or dash):
            self.move, self._change_at = move, now + (rhythm.wait(spec.key_time) if move else 0)
        self.jump, self.dash = counted(self.jump, jump), counted(self.dash, dash)
