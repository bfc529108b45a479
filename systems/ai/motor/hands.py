"""Two hands: one on the keys, one on a mouse that hook and gun must share."""

from math import atan2, inf, radians, remainder, tau

from components.body import HOOK_SPENT, Motion
from components.command import Command, aim_steps, counted
from components.gunnery import Gunnery
from components.specs.hands import HandsSpec
from components.steering import Steering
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
DEAD = Motion(0, 0), Steering(urgent=True), Gunnery()


class Hands:
    """Call `command` in each tick of life, and `let_go` in each tick of death."""

    def __init__(self, spec: HandsSpec, seed: int) -> None:
        rhythm = Rhythm(spec.unevenness, seed)
        self._mouse = Mouse(spec, rhythm)
        self._keys = Keys(spec, rhythm)
        self._trigger = Trigger(spec, rhythm)
        self._spec = spec
        self._rhythm = rhythm
        self._now = self._hook = self._lingers_until = self._notices_miss_at = 0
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
        keys = self._keys
        trigger = self._trigger
        target = gunnery.aim_at
        keys.work(now, motion, steering, not (gunnery.fire or gunnery.hurry))
        bearing = inf if target is None else atan2(target[1] - motion.y, target[0] - motion.x)
        hook = self._point(motion, steering, gunnery, bearing)
        aim = self._mouse.aim
        off_target = inf if target is None else abs(remainder(bearing - aim, tau))
        hook_is_free = not hook and not steering.urgent and (steering.aim_at is None or steering.aim_in > GRAB_TICKS)
        if gunnery.grab and hook_is_free:
            hook = self._hook & 1 == 1 or off_target < GRAB_ANGLE
        if hook != self._hook & 1:
            self._work_hook(hook, motion, steering)
        trigger.work(now, gunnery, aim, off_target)
        buttons = keys.jump, keys.dash, self._hook, trigger.count
        return Command(keys.move, steering.up, steering.down, *buttons, trigger.weapon, aim_steps(aim))

    def let_go(self) -> Command:
        return self.command(*DEAD)

    def _point(self, motion: Motion, steering: Steering, gunnery: Gunnery, bearing: float) -> bool:
        """Gives the mouse to whatever needs it most. Returns whether travel's hook is to be held."""
        now = self._now
        mouse = self._mouse
        anchor = steering.aim_at
        hook = steering.hook
        shooting = gunnery.fire and self._trigger.click_at - now <= self.aim_lead + SETTLING
        if anchor is not None and steering.aim_in <= self.aim_lead + (0 if shooting else EARLY):
            ready = mouse.line_up(atan2(anchor[1] - motion.y, anchor[0] - motion.x), steering.aim_in + 1)
            if hook and not self._hook & 1:
                hook = ready
                self._lingers_until = now + self._rhythm.wait(self._spec.follow_through)
        elif now <= self._lingers_until:
            mouse.linger()
        elif gunnery.aim_at is not None and (shooting or gunnery.grab):
            mouse.track(bearing)
        else:
            ahead = motion.vx + LOOK_AHEAD * self._keys.move, motion.vy
            if sight := gunnery.aim_at or gunnery.look_at:
                mouse.glance((sight[0] - motion.x, sight[1] - motion.y), ahead)
            else:
                mouse.glance(ahead, (-ahead[0], -ahead[1]))
        return hook

    def _work_hook(self, held: bool, motion: Motion, steering: Steering) -> None:
        """After a miss the button stays down until that is noticed, or until the next throw needs it."""
        now = self._now
        if not held:
            needed = steering.aim_at is not None and steering.aim_in <= self.aim_lead
            if motion.hook != HOOK_SPENT or needed or now >= self._notices_miss_at:
                self._hook = counted(self._hook, False)
        elif now >= self._keys.paused_until:
            self._hook = counted(self._hook, True)
            self._notices_miss_at = now + self._rhythm.wait(MISS_KEY_TIMES * self._spec.key_time, STEADIER)
