"""The fire button and the weapon keys."""

import math

from components.command import counted
from components.gunnery import Gunnery
from components.specs.hands import PEOPLE, HandsSpec
from components.specs.weapon import WeaponSpec
from components.units import ticks
from systems.ai.motor.rhythm import Rhythm

CLICK_TICKS = 4  # for which the button is held
ON_TARGET = math.radians(0.5)


class Trigger:
    """Every shot is a click of its own, some while after the weapon is ready."""

    def __init__(self, spec: HandsSpec, rhythm: Rhythm) -> None:
        self.spec = spec
        self.rhythm = rhythm
        self.count = 0
        self.weapon = ""
        self.click_at = 0  # the soonest that it can click again
        self._tolerance = math.radians(spec.trigger_angle) + ON_TARGET
        self._burst = ticks(spec.burst_time)
        self._slowness = max(spec.click_time - PEOPLE.click_time, 0.0)  # the network has people's own wait already
        self._release_at = 0
        self._burst_until = 0
        self._sought = ""  # the weapon whose key it is reaching for
        self._switch_at = 0

    def work(self, now: int, gunnery: Gunnery, aim: float, off_target: float, urge: bool | None = None) -> None:
        """`urge` is whether the network would click now, if it has the mouse."""
        if gunnery.weapon != self.weapon:
            self._reach_for(now, gunnery.weapon)
        self._sought = gunnery.weapon
        if self.count & 1 and now >= self._release_at:  # an odd count is a button held
            self.count = counted(self.count, False)
        gun = gunnery.gun
        if gunnery.fire and off_target <= self._tolerance + gunnery.leeway:
            self._burst_until = now + self._burst
        elif not ((urge and gunnery.temper.may_spray) or (now < self._burst_until and gun and not gun.ammo)):
            return  # a burst goes on off target only while shots are free
        if urge is not False and now >= self.click_at and (gunnery.may_click is None or gunnery.may_click(aim)):
            self.click(now, gun, self.spec.click_time if urge is None else self._slowness)

    def _reach_for(self, now: int, weapon: str) -> None:
        if weapon != self._sought:
            delay = self.rhythm.wait(self.spec.switch_time) if weapon else 0
            self._switch_at = now + delay
        if now >= self._switch_at:
            self.weapon = weapon

    def click(self, now: int, gun: WeaponSpec | None, then_wait: float = 0.0) -> None:
        reload = max(1, ticks(gun.reload)) if gun else 1
        released = counted(self.count, False)
        self.count = counted(released, True)
        self._release_at = now + min(CLICK_TICKS, reload)
        self.click_at = now + reload + self.rhythm.wait(then_wait)
