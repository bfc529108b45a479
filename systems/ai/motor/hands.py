"""Two hands: one on the keys, one on a mouse that hook and gun must share."""

from math import atan2, inf, radians, remainder, tau

from components.body import HOOK_SPENT, Motion
from components.command import Command, aim_steps, counted
from components.gunnery import Gunnery
from components.specs.hands import HandsSpec
from components.steering import Steering
from systems.ai.motor.keys import Keys
from systems.ai.motor.mouse import Mouse
from systems.ai.motor.rhythm import Rhythm
from systems.ai.motor.trigger import Trigger

USUAL_SWING = radians(120)
EARLY = 7  # ticks sooner than it must that an idle mouse goes to the next anchor
SETTLING = 12  # ticks before a slow weapon is ready that the aim comes back to its target
GRAB_ANGLE = radians(8)
GRAB_TICKS = 12  # the hook must be free for this long to be worth throwing at a fighter
LOOK_AHEAD = 6  # tiles a second, added to its speed for the key that it holds
DEAD = Motion(0, 0), Steering(urgent=True), Gunnery()


class Hands:
    """Call `command` in each tick of life, and `let_go` in each tick of death."""

    def __init__(self, spec: HandsSpec, seed: int) -> None:
        rhythm = Rhythm(spec.unevenness, seed)
        self._mouse, self._keys, self._trigger = Mouse(spec, rhythm), Keys(spec, rhythm), Trigger(spec, rhythm)
        self._spec, self._rhythm = spec, rhythm
        self._now = self._hook = self._lingers_until = self._notices_miss_at = 0
        self._miss_time = 3 * spec.key_time
        self.aim_lead = self._mouse.swing_ticks(USUAL_SWING) - 1  # ticks of notice that a throw of the hook needs

    @property
    def aim(self) -> float:
        """In radians."""
        return remainder(self._mouse.aim, tau)

    @property
    def jump_wait(self) -> int:
        """Ticks until it can jump from the ground. In the air, the ticks that it will need after landing."""
        return self._keys.jump_wait

    def command(self, motion: Motion, steering: Steering, gunnery: Gunnery) -> Command:
        self._now = now = self._now + 1
        mouse, keys, trigger = self._mouse, self._keys, self._trigger
        _, up, down, _, _, hook, anchor, throw_in, _ = steering
        x, y, target, hooked = motion.x, motion.y, gunnery.aim_at, self._hook & 1 == 1
        keys.work(now, motion, steering, not (gunnery.fire or gunnery.hurry))
        bearing = inf if target is None else atan2(target[1] - y, target[0] - x)
        shooting = gunnery.fire and trigger.click_at - now <= self.aim_lead + SETTLING
        if anchor is not None and throw_in <= self.aim_lead + (0 if shooting else EARLY):
            ready = mouse.line_up(atan2(anchor[1] - y, anchor[0] - x), throw_in + 1)
            if hook and not hooked:
                hook, self._lingers_until = ready, now + self._rhythm.wait(self._spec.follow_through)
        elif now <= self._lingers_until:
            mouse.linger()
        elif target is not None and (shooting or gunnery.grab):
            mouse.track(bearing)
        else:
            ahead, sight = (motion.vx + LOOK_AHEAD * keys.move, motion.vy), target or gunnery.look_at
            if sight:
                mouse.glance((sight[0] - x, sight[1] - y), ahead)
            else:
                mouse.glance(ahead, (-ahead[0], -ahead[1]))
        off_target = inf if target is None else abs(remainder(bearing - mouse.aim, tau))
        if gunnery.grab and not hook and not steering.urgent and (anchor is None or throw_in > GRAB_TICKS):
            hook = hooked or off_target < GRAB_ANGLE
        if hook and not hooked:
            if now >= keys.paused_until:
                self._hook, self._notices_miss_at = (
                    counted(self._hook, True),
                    now + self._rhythm.wait(self._miss_time, 0.5),
                )
        elif hooked and not hook:
            needed = anchor is not None and throw_in <= self.aim_lead
            if motion.hook != HOOK_SPENT or needed or now >= self._notices_miss_at:
                self._hook = counted(self._hook, False)
        trigger.work(now, gunnery, off_target)
        aim = aim_steps(mouse.aim)
        wishes = keys.move, up, down, keys.jump, keys.dash, self._hook, trigger.count, trigger.weapon, aim
        return tuple.__new__(Command, wishes)

    def let_go(self) -> Command:
        return self.command(*DEAD)
