"""Two hands: one on the keys, one on a mouse that hook and gun must share."""

from math import atan2, inf, pi, remainder, tau

from components.body import Motion
from components.command import Command, aim_steps, counted
from components.gunnery import Gunnery
from components.specs.hands import HandsSpec
from components.steering import Steering
from systems.ai.motor.keys import Keys
from systems.ai.motor.mouse import Mouse
from systems.ai.motor.rhythm import Rhythm
from systems.ai.motor.trigger import Trigger

GRAB_ANGLE = 0.15


class Hands:
    """Call `command` in each tick of life, and `let_go` in each tick of death."""

    def __init__(self, spec: HandsSpec, seed: int) -> None:
        rhythm = Rhythm(spec.unevenness, seed)
        self._mouse, self._keys, self._trigger = Mouse(spec, rhythm), Keys(spec, rhythm), Trigger(spec, rhythm)
        self._now = self._hook = 0
        self.aim_lead = self._mouse.swing_ticks(pi * 2 / 3) - 1  # ticks of notice that a throw of the hook needs

    @property
    def aim(self) -> float:
        """In radians."""
        return remainder(self._mouse.aim, tau)

    @property
    def jump_wait(self) -> int:
        """Ticks until it will jump from the ground it has landed on."""
        return max(0, self._keys.jump_at - self._now - 1)

    @property
    def pausing(self) -> bool:
        """Whether it is standing still, whatever steering asks."""
        return self._now < self._keys.paused_until

    def command(self, motion: Motion, steering: Steering, gunnery: Gunnery) -> Command:
        self._now = now = self._now + 1
        mouse, keys, trigger = self._mouse, self._keys, self._trigger
        anchor, target = steering.aim_at, gunnery.aim_at
        keys.work(now, motion, steering, target is None and not gunnery.hurry)
        hook, off_target = steering.hook, inf
        if target is not None:
            bearing = atan2(target[1] - motion.y, target[0] - motion.x)
        if (
            anchor is not None
            and not (hook and self._hook & 1 and not steering.aim_in)
            and (target is None or steering.aim_in <= self.aim_lead)
        ):
            mouse.place(atan2(anchor[1] - motion.y, anchor[0] - motion.x), steering.aim_in)
            hook = hook and bool(self._hook & 1 or mouse.left <= 1)
        elif target is not None:
            mouse.track(bearing)
        elif gunnery.look_at is not None:
            mouse.glance(atan2(gunnery.look_at[1] - motion.y, gunnery.look_at[0] - motion.x))
        else:
            mouse.glance(atan2(motion.vy * 0.5, motion.vx + 4 * steering.move) if steering.move else mouse.aim)
        if target is not None:
            off_target = abs(remainder(bearing - mouse.aim, tau))
            if gunnery.grab and anchor is None and not hook:
                hook = bool(self._hook & 1) or off_target < GRAB_ANGLE
        trigger.work(now, gunnery, off_target)
        self._hook = counted(self._hook, hook and not self.pausing)
        return Command(
            keys.move,
            steering.up,
            steering.down,
            keys.jump,
            keys.dash,
            self._hook,
            trigger.count,
            trigger.weapon,
            aim_steps(mouse.aim),
        )

    def let_go(self) -> Command:
        return self.command(Motion(0, 0), Steering(urgent=True), Gunnery())
