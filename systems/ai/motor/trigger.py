"""The fire button and the weapon keys."""

import math

from components.command import PRESS_WRAP, counted
from components.gunnery import Gunnery
from components.specs.hands import HandsSpec
from components.units import TICK_RATE
from systems.ai.motor.rhythm import Rhythm

CLICK_TICKS = 4
ON_TARGET = math.radians(0.5)


class Trigger:
    def __init__(self, spec: HandsSpec, rhythm: Rhythm) -> None:
        self.spec, self.rhythm = spec, rhythm
        self.count = 0
        self.weapon = ""
        self._tolerance = math.radians(spec.trigger_angle) + ON_TARGET
        self._release_at = self._click_at = self._switch_at = 0
        self._sought = ""

    def work(self, now: int, gunnery: Gunnery, off_target: float) -> None:
        if gunnery.weapon != self._sought:
            self._sought, self._switch_at = gunnery.weapon, now + self.rhythm.wait(self.spec.switch_time)
        if now >= self._switch_at:
            self.weapon = self._sought
        if now >= self._release_at:
            self.count = counted(self.count, False)
        if gunnery.fire and now >= self._click_at and off_target <= self._tolerance:
            gun = gunnery.gun
            reload = math.ceil((gun.click_delay or gun.delay) * TICK_RATE - 1e-9) if gun else 1
            self.count = (counted(self.count, False) + 1) % PRESS_WRAP
            self._release_at = now + min(CLICK_TICKS, reload)
            self._click_at = now + reload + self.rhythm.wait(self.spec.click_time)
