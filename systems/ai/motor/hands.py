"""Two hands: one on the keys, one on a mouse that hook and gun must share."""

from math import atan2, inf, radians, remainder, tau

from components.body import HOOK_SPENT, Motion
from components.command import Command, aim_radians, aim_steps, counted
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
AT_THE_TARGET = radians(20)  # within which a swing of the network's is meant for it
FINICKY = 0.3  # share of its care, within which it corrects an aim that the network would leave
GRAB_TICKS = 12  # the hook must be free for this long to be worth throwing at a fighter
MISS_KEY_TIMES = 3  # how long a missed hook takes to notice
LOOK_AHEAD = 6  # tiles a second, added to its speed for the key that it holds

# What the hands are given in death.
NO_BODY = Motion(0, 0)
KEYS_UP = Steering(urgent=True)
NO_TARGET = Gunnery()


class Hands:
    """In each tick of life call `command` for the planner's keys, or `imitate` or `go_on` for the network's.

    In each tick of death call `let_go`.
    """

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
        self._wants_to_click = False
        self._off_target = inf
        self.last_command = Command()
        self.is_mouse_idle = True
        self.glance: float | None = None  # where the network would point an idle mouse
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
        bearing = _bearing_of_mark(motion, gunnery)
        hook = self._move_mouse(motion, steering, gunnery, bearing)
        aim = self._mouse.aim
        off_target = _off_target(aim, bearing)
        if gunnery.grab and not hook and _can_spare_the_hook(steering):
            hook = self._hook_held or off_target < GRAB_ANGLE
        if hook and not self._hook_held:
            self._press_hook()
        elif self._hook_held and not hook:
            self._release_hook(motion, steering)
        trigger.work(now, gunnery, aim, off_target)
        return self._issue(steering.up, steering.down)

    def imitate(self, motion: Motion, buttons: tuple[int, ...], pointing: tuple[int, ...], gunnery: Gunnery) -> Command:
        """A step of the network's. It says when to shoot; how true a shot at the target is rests with the hands."""
        move, vertical, jump, dash, hook = buttons
        mouse = self._mouse
        trigger = self._trigger
        clicks, aim, boosts, is_set = pointing
        start = mouse.aim
        self._now += 1
        self._keys.place(move, jump, dash)
        self._hook_count = hook
        self._hook_held = hook & 1 == 1
        boosts = boosts and gunnery.temper.boost_charge is not None
        self._wants_to_click = bool(clicks and not boosts)
        self.is_mouse_idle = True
        bearing = _bearing_of_mark(motion, gunnery)
        mouse.place(aim_radians(aim))
        mouse.watch(bearing)
        off_target = _off_target(mouse.aim, bearing)
        if boosts:
            trigger.click(self._now, gunnery.gun)
        elif bearing is not None and not is_set:
            care = gunnery.temper.care
            has_turned = aim != self.last_command.aim
            if off_target <= AT_THE_TARGET + care and (has_turned or off_target < care * FINICKY):
                mouse.steer_swing(start, care)
                off_target = _off_target(mouse.aim, bearing)
        trigger.work(self._now, gunnery, mouse.aim, off_target, self._wants_to_click)
        self._off_target = off_target
        return self._issue(vertical > 0, vertical < 0)

    def go_on(self, motion: Motion, gunnery: Gunnery) -> Command:
        """The rest of that step."""
        mouse = self._mouse
        trigger = self._trigger
        last = self.last_command
        self._now += 1
        mouse.watch(_bearing_of_mark(motion, gunnery))
        trigger.work(self._now, gunnery, mouse.aim, self._off_target, self._wants_to_click)
        if trigger.count == last.fire and trigger.weapon == last.weapon:
            return last
        return self._issue(last.up, last.down)

    def pause(self, motion: Motion, gunnery: Gunnery) -> int:
        """For the network's keys: the ticks of a pause, if one begins now."""
        return 0 if gunnery.fire or gunnery.hurry else self._keys.begin_pause(self._now, motion)

    def break_off_pause(self, gunnery: Gunnery) -> bool:
        """Whether something has come to press, in the middle of one."""
        is_broken = self._now < self._keys.paused_until and (gunnery.fire or gunnery.hurry)
        if is_broken:
            self._keys.paused_until = 0
        return is_broken

    def let_go(self) -> Command:
        self.glance = None
        return self.command(NO_BODY, KEYS_UP, NO_TARGET)

    def _issue(self, up: bool, down: bool) -> Command:
        keys = self._keys
        trigger = self._trigger
        self.last_command = Command(
            keys.move,
            up,
            down,
            keys.jump_count,
            keys.dash_count,
            self._hook_count,
            trigger.count,
            trigger.weapon,
            aim_steps(self._mouse.aim),
        )
        return self.last_command

    def _move_mouse(self, motion: Motion, steering: Steering, gunnery: Gunnery, bearing: float | None) -> bool:
        """Gives the mouse to whatever needs it most. Returns whether travel's hook is to be held."""
        now = self._now
        mouse = self._mouse
        anchor = steering.aim_at
        hook = steering.hook
        shooting = gunnery.fire and self._trigger.click_at - now <= self.aim_lead + SETTLING
        notice = self.aim_lead if shooting else self.aim_lead + EARLY
        self.is_mouse_idle = False
        if anchor is not None and steering.aim_in <= notice:
            ready = mouse.line_up(_bearing(motion, anchor))
            if hook and not self._hook_held:
                hook = ready
                self._lingers_until = now + self._rhythm.wait(self._spec.follow_through)
        elif now <= self._lingers_until:
            mouse.rest()
        elif bearing is not None and (shooting or gunnery.grab):
            mouse.track(bearing)
        else:
            self.is_mouse_idle = True
            self._look_about(motion, gunnery.aim_at or gunnery.look_at)
        return hook

    def _look_about(self, motion: Motion, sight: Point | None) -> None:
        """Without the network, at what is worth watching or else along its way."""
        mouse = self._mouse
        ahead_x = motion.vx + LOOK_AHEAD * self._keys.move
        if self.glance is not None:
            mouse.place(self.glance)
            mouse.rest()
        elif sight:
            mouse.look(_bearing(motion, sight))
        elif ahead_x or motion.vy:
            mouse.look(atan2(motion.vy, ahead_x))
        else:
            mouse.rest()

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


def _bearing_of_mark(motion: Motion, gunnery: Gunnery) -> float | None:
    if gunnery.aim_at is None or not (gunnery.fire or gunnery.grab):
        return None
    return _bearing(motion, gunnery.aim_at)


def _off_target(aim: float, bearing: float | None) -> float:
    return inf if bearing is None else abs(remainder(bearing - aim, tau))


def _can_spare_the_hook(steering: Steering) -> bool:
    return not steering.urgent and (steering.aim_at is None or steering.aim_in > GRAB_TICKS)
