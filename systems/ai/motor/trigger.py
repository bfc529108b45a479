"""The fire button and the weapon keys."""

import math

from components.command import PRESS_WRAP, counted
from components.gunnery import Gunnery
from components.specs.hands import HandsSpec
from components.units import ticks
from systems.ai.motor.rhythm import Rhythm

CLICK_TICKS = 4
ON_TARGET = math.radians(0.5)


class Trigger:
    """Every shot is a click of its own, some while after the weapon is ready."""

    def __init__(self, spec: HandsSpec, rhythm: Rhythm) -> None:
        self.spec = spec
        self.rhythm = rhythm
        self.count = 0
        self.weapon = ""
        self._tolerance = math.radians(spec.trigger_angle) + ON_TARGET
        self._burst = ticks(spec.burst_time)
        self._release_at = self.click_at = self._switch_at = self._burst_until = 0
        self._sought = ""

    def work(self, now: int, gunnery: Gunnery, aim: float, off_target: float) -> None:
        if gunnery.weapon != self.weapon:
            if gunnery.weapon != self._sought:
                self._switch_at = now + (self.rhythm.wait(self.spec.switch_time) if gunnery.weapon else 0)
            if now >= self._switch_at:
                self.weapon = gunnery.weapon
        self._sought = gunnery.weapon
        if self.count & 1 and now >= self._release_at:
            self.count = counted(self.count, False)
        gun = gunnery.gun
        if gunnery.fire and off_target <= self._tolerance:
            self._burst_until = now + self._burst
        elif now >= self._burst_until or gun is None or gun.ammo:
            return
        if now >= self.click_at and (gunnery.may_click is None or gunnery.may_click(aim)):
            reload = max(1, ticks(gun.click_delay or gun.delay)) if gun else 1
            self.count = (counted(self.count, False) + 1) % PRESS_WRAP
            self._release_at = now + min(CLICK_TICKS, reload)
            self.click_at = now + reload + self.rhythm.wait(self.spec.click_time)
