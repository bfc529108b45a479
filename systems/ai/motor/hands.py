"""Two hands: one on the keys, one on a mouse that hook and gun must share."""

from math import atan2, inf, radians, remainder, tau

from components.body import HOOK_SPENT, Motion
from components.command import Command, aim_steps, counted
from components.gunnery import Gunnery
from components.specs.hands import HandsSpec
from components.steering import Steering
from components.units import Point
from systems.ai.motor.keys import STEADIER, Keys
from systems.ai.motor.mouse import Mouse
from systems.ai.motor.rhythm import Rhythm
from systems.ai.motor.trigger import Trigger

USUAL_SWING = radians(120)
EARLY = 7  # ticks sooner than it must that an idle mouse goes to the next anchor
SETTLING = 12  # ticks before a slow weapon is ready that the aim comes back to its target
GRAB_ANGLE = radians(8)
GRAB_TICKS = 12  # the hook must be free for this long to be worth throwing at a fighter
MISS_KEY_TIMES = 3  # how long a missed hook takes to notice
LOOK_AHEAD = 6  # tiles a second, added to its speed for the key that it holds

# What the hands are given in death.
NO_BODY = Motion(0, 0)
KEYS_UP = Steering(urgent=True)
NO_TARGET = Gunnery()


class Hands:
    """Call `command` in each tick of life, and `let_go` in each tick of death."""

    def __init__(self, spec: HandsSpec, seed: int) -> None:
        rhythm = Rhythm(spec.unevenness, seed)
        self._mouse = Mouse(spec, rhythm)
        self._keys = Keys(spec, rhythm)
        self._trigger = Trigger(spec, rhythm)
        self._spec = spec
        self._rhythm = rhythm
        self._now = 0
        self._hook_count = 0
        self._hook_held = False
        self._lingers_until = 0  # on the anchor, after a throw
        self._notices_miss_at = 0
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
        self._now += 1
        now = self._now
        keys = self._keys
        trigger = self._trigger
        at_ease = not (gunnery.fire or gunnery.hurry)
        keys.work(now, motion, steering, at_ease)
        bearing = None
        if gunnery.aim_at is not None and (gunnery.fire or gunnery.grab):
            bearing = _bearing(motion, gunnery.aim_at)
        hook = self._move_mouse(motion, steering, gunnery, bearing)
        aim = self._mouse.aim
        off_target = inf if bearing is None else abs(remainder(bearing - aim, tau))
        if gunnery.grab and not hook and _can_spare_the_hook(steering):
            hook = self._hook_held or off_target < GRAB_ANGLE
        if hook and not self._hook_held:
            self._press_hook()
        elif self._hook_held and not hook:
            self._release_hook(motion, steering)
        trigger.work(now, gunnery, aim, off_target)
        return Command(
            keys.move,
            steering.up,
            steering.down,
            keys.jump_count,
            keys.dash_count,
            self._hook_count,
            trigger.count,
            trigger.weapon,
            aim_steps(aim),
        )

    def let_go(self) -> Command:
        return self.command(NO_BODY, KEYS_UP, NO_TARGET)

    def _move_mouse(self, motion: Motion, steering: Steering, gunnery: Gunnery, bearing: float | None) -> bool:
        """Gives the mouse to whatever needs it most. Returns whether travel's hook is to be held."""
        now = self._now
        mouse = self._mouse
        anchor = steering.aim_at
        hook = steering.hook
        shooting = gunnery.fire and self._trigger.click_at - now <= self.aim_lead + SETTLING
        notice = self.aim_lead if shooting else self.aim_lead + EARLY
        if anchor is not None and steering.aim_in <= notice:
            ready = mouse.line_up(_bearing(motion, anchor), steering.aim_in + 1)
            if hook and not self._hook_held:
                hook = ready
                self._lingers_until = now + self._rhythm.wait(self._spec.follow_through)
        elif now <= self._lingers_until:
            mouse.linger()
        elif bearing is not None and (shooting or gunnery.grab):
            mouse.track(bearing)
        else:
            if mouse.let_wander():
                self._glance(motion, gunnery.aim_at or gunnery.look_at)
            mouse.linger()
        return hook

    def _glance(self, motion: Motion, sight: Point | None) -> None:
        ahead_x = motion.vx + LOOK_AHEAD * self._keys.move
        ahead = ahead_x, motion.vy
        if sight:
            x, y = sight
            self._mouse.glance((x - motion.x, y - motion.y), ahead)
        else:
            self._mouse.glance(ahead, (-ahead_x, -motion.vy))

    def _press_hook(self) -> None:
        if self._now >= self._keys.paused_until:
            self._hook_held = True
            self._hook_count = counted(self._hook_count, True)
            self._notices_miss_at = self._now + self._rhythm.wait(MISS_KEY_TIMES * self._spec.key_time, STEADIER)

    def _release_hook(self, motion: Motion, steering: Steering) -> None:
        """After a miss the button stays down until that is noticed, or until the next throw needs it."""
        needed = steering.aim_at is not None and steering.aim_in <= self.aim_lead
        if motion.hook != HOOK_SPENT or needed or self._now >= self._notices_miss_at:
            self._hook_held = False
            self._hook_count = counted(self._hook_count, False)


def _bearing(motion: Motion, point: Point) -> float:
    x, y = point
    return atan2(y - motion.y, x - motion.x)


def _can_spare_the_hook(steering: Steering) -> bool:
    return not steering.urgent and (steering.aim_at is None or steering.aim_in > GRAB_TICKS)
