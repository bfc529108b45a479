"""One fighter's animation: feet, squash and stretch, face, gun, scarf and rope."""

from math import atan2, cos, exp, hypot, sin, tau

from components.snapshot import FighterView
from components.specs.weapon import WeaponSpec
from components.units import BODY_HALF, Point
from game.client.scene.atlas import Sprite, pose
from game.client.scene.colours import INK, Tint, blend, scarf_colour, tint
from game.client.scene.props import BODY_LIFT, FIGHTER_SIZE
from game.client.scene.sketch import Sketch, ribbon, stroke

ROPE: Tint = (0.95, 0.9, 0.8)
LONG_AGO = -100.0
GUN_SIZE = 1.15
STRIDE = 1.75  # radians of the run cycle to a tile
FLASH_TIME = 0.06
HURT_TIME = 0.35
REEL_TIME = 0.1
GROW_TIME = 0.16
FLIP_TIME = 0.34
TRAIL_TIME = 0.22


class Puppet:
    def __init__(self, player: int) -> None:
        self.dress((1.0, 1.0, 1.0), "crest_cat")
        self.fired_at = self.hurt_at = self.spawned_at = self.switched_at = self.flipped_at = LONG_AGO
        self.facing = 1
        self._offbeat = player * 1.37  # so that fighters do not blink and breathe together
        self._squashed_at = LONG_AGO
        self._squash = 0.0
        self._stride = self._flutter = self._airborne = self._running = 0.0
        self._scarf = (0.0, 0.0, 0.0, 0.0)  # its middle and its end, from the neck
        self._readiness = 1.0
        self._hook: Point = (0.0, 0.0)
        self._hook_seen_at = self._dashed_at = LONG_AGO
        self._dash = (0.0, 0.0, 0.0, 0.0)  # from, to

    def dress(self, colour: Tint, crest: str) -> None:
        self.colour = colour
        self._crest = crest
        self._bright = scarf_colour(colour)
        self._crest_colour = (1.0, 0.95, 0.84) if crest == "crest_red" else colour
        self._boots = blend(colour, (1.0, 1.0, 1.0), 0.45)
        self._dull = blend(colour, INK, 0.5)

    @property
    def trail(self) -> float:
        """How far to the right the scarf's end is."""
        return self._scarf[2]

    def spawn(self, now: float) -> None:
        self.spawned_at = now
        self.hurt_at = self._hook_seen_at = self._dashed_at = LONG_AGO

    def belongings(self) -> list[tuple[str, Tint]]:
        """What is left flying when the fighter bursts."""
        return [(self._crest, self._crest_colour), ("foot", self._boots), ("foot", self._boots)]

    def squash(self, now: float, amount: float) -> None:
        """Sets the body wobbling. A negative amount stretches it first."""
        self._squashed_at = now
        self._squash = amount

    def draw_body(
        self, out: Sketch, parts: dict[str, bytes], fighter: FighterView, at: Point, aim: float, now: float, dt: float
    ) -> None:
        motion = fighter.motion
        x, y = at
        vx = motion.vx
        vy = motion.vy
        aim_x = cos(aim)
        aim_y = sin(aim)
        self.facing = facing = 1 if aim_x >= 0 else -1
        ease = 1 - exp(-22 * dt)
        self._airborne = air = self._airborne + ((not motion.on_ground) - self._airborne) * ease
        self._running = run = self._running + (min(abs(vx) / 6, 1) * motion.on_ground - self._running) * ease
        self._stride = stride = self._stride + vx * STRIDE * dt

        since = now - self._squashed_at
        tall = 1 + air * min(abs(vy) * 0.006, 0.16) + 0.02 * sin(now * 3 + self._offbeat)
        if since < 0.5:
            tall -= self._squash * exp(-9 * since) * cos(24 * since)
        if motion.dash_timer and motion.dash_x:
            tall = 0.8
        size = FIGHTER_SIZE * min((now - self.spawned_at) / GROW_TIME + 0.2, 1)
        width, height = size / tall, size * tall
        lean = max(min(-vx * 0.012, 0.3), -0.3)
        if (flip := (now - self.flipped_at) / FLIP_TIME) < 1:
            lean -= tau * flip * (2 - flip) * (1 if vx >= 0 else -1)
        body_y = y + BODY_LIFT + (tall - 1) * 0.5 * (1 - air) + run * 0.07 * abs(sin(stride))

        if motion.dash_timer or now - self._dashed_at < TRAIL_TIME:
            self._draw_dash(out, motion.dash_timer > 0, x, body_y, now)
        hurt = now - self.hurt_at
        skin = self.colour if hurt > 0.08 else (2.6, 2.6, 2.6)
        scarf = self._draw_scarf(out, fighter, x, body_y - 0.2, dt)

        # Running feet circle. In the air they turn with the body, trail when rising and spread when falling.
        step = run * 0.42 * sin(stride)
        lift = run * 0.15 * cos(stride) * (1 if vx > 0 else -1)
        rise = max(min(vy * 0.07, 1), -1)
        turn = lean * air
        out_x = (0.27 * (1 - run) + air * (0.03 - 0.08 * rise)) * facing + step
        drop = BODY_LIFT + BODY_HALF - 0.13 + air * (0.08 + 0.1 * rise)
        across = cos(turn)
        along = sin(turn)
        feet_x = x + along * drop
        feet_y = y + BODY_LIFT - across * drop
        toes = turn - air * 0.6 * rise * facing
        boots = (size * facing, size, 0, 0, *(self._boots if motion.air_jumps or motion.on_ground else self._dull), 1)
        back = pose(feet_x + across * out_x, feet_y + along * out_x + max(lift, 0), toes + step, 0, *boots)
        front = pose(feet_x - across * out_x, feet_y - along * out_x + max(-lift, 0), toes - step, 0, *boots)

        eyes_x, eyes_y = x + aim_x * 0.17, body_y + aim_y * 0.1 + 0.03
        face = (lean, 0, width, height, 0, 0, 1, 1, 1, 1)
        trunk = (x, body_y, lean, 0, width * facing, height, 0, 0)
        out.sprites += (
            back + parts["foot"],
            pose(*trunk, *self._crest_colour, 1) + parts[self._crest],
            pose(*trunk, *skin, 1) + parts["body"],
            pose(*trunk, *scarf, 1) + parts["scarf"],
            front + parts["foot"],
        )
        if hurt < HURT_TIME or (now + self._offbeat) % 3.7 < 0.1:
            out.sprites.append(pose(eyes_x, eyes_y, *face) + parts["eyes_hurt" if hurt < HURT_TIME else "eyes_shut"])
        else:
            pupils = pose(eyes_x + aim_x * 0.075, eyes_y + aim_y * 0.08, *face)
            out.sprites += (pose(eyes_x, eyes_y, *face) + parts["eyes"], pupils + parts["pupils"])
        if fighter.protected:
            shimmer = 0.75 + 0.25 * sin(now * 14)
            out.sprites.append(pose(x, y + BODY_LIFT, 0, 0, size, size, 0, 0, 0.8, 0.97, 1, shimmer) + parts["bubble"])

    def _draw_dash(self, out: Sketch, dashing: bool, x: float, y: float, now: float) -> None:
        """A comet's tail along the dash, which then draws in and fades."""
        if dashing:
            start = self._dash[:2] if now - self._dashed_at < TRAIL_TIME / 2 else (x, y)
            self._dash = (*start, x, y)
            self._dashed_at = now
        from_x, from_y, to_x, to_y = self._dash
        gone = (now - self._dashed_at) / TRAIL_TIME
        line = (from_x + (to_x - from_x) * gone * 0.6, from_y + (to_y - from_y) * gone * 0.6, to_x, to_y)
        out.strokes += (
            stroke(*line, 0, 0.55 * (1 - gone), *self.colour, 0.6),
            stroke(*line, -0.1, 0.28 * (1 - gone), 1, 1, 1, 0.8),
        )

    def _draw_scarf(self, out: Sketch, fighter: FighterView, x: float, y: float, dt: float) -> Tint:
        """Longer with speed. Bright while the dash is ready, and a dull stub while it is not."""
        motion = fighter.motion
        ready = (motion.dashes > 0 and not motion.dash_cooldown) or motion.dash_timer > 0
        quick = 1 - exp(-24 * dt)
        slow = 1 - exp(-11 * dt)
        self._readiness += (ready - self._readiness) * quick
        speed = hypot(motion.vx, motion.vy)
        rest = max(1 - speed / 8, 0)
        to_x, to_y = -motion.vx * 0.1 - self.facing * rest, -motion.vy * 0.1 + 0.15 * (1 - rest)
        reach = (1.3 + min(speed * 0.055, 1.6)) * (0.6 + 0.4 * self._readiness) / (hypot(to_x, to_y) + 0.01)
        to_x, to_y = to_x * reach, to_y * reach
        mid_x, mid_y, end_x, end_y = self._scarf
        mid_x, mid_y = mid_x + (to_x * 0.55 - mid_x) * quick, mid_y + (to_y * 0.55 + 0.12 * rest - mid_y) * quick
        end_x, end_y = end_x + (to_x - end_x) * slow, end_y + (to_y - 0.16 * rest - end_y) * slow
        self._scarf = (mid_x, mid_y, end_x, end_y)
        self._flutter += dt * (5 + speed)
        colour = self._bright if ready else self._dull
        curve = (x, y, x + mid_x, y + mid_y, x + end_x, y + end_y)
        out.ribbons.append(ribbon(*curve, 0.125, 1, *colour, 3, 0.13 - 0.06 * rest, self._flutter))
        return colour

    def draw_gun(
        self, out: Sketch, parts: dict[str, bytes], gun: Sprite, spec: WeaponSpec, at: Point, aim: float, now: float
    ) -> None:
        aim_x = cos(aim)
        aim_y = sin(aim)
        since = now - self.fired_at
        facing = 1 if aim_x >= 0 else -1
        recoil = exp(-since * 16) * min(0.5 + spec.delay, 1.2)
        size = GUN_SIZE * min(1, 2.2 / gun.aspect) * min(0.5 + (now - self.switched_at) * 5, 1)
        reach = 1.0 - 0.3 * recoil
        x, y = at[0] + aim_x * reach, at[1] + aim_y * reach + 0.05
        if since < FLASH_TIME:
            glow = tint(spec.colour)
            ahead = 1.05 + 0.1 * recoil
            for scale, colour in ((0.95, glow), (0.55, (1, 1, 1))):
                place = (x + aim_x * (ahead + scale * 0.25 - 0.1), y + aim_y * (ahead + scale * 0.25 - 0.1), aim, 0)
                out.sprites.append(pose(*place, scale, scale, 0, 0, *colour, 1) + parts["flash"])
        hand_x, hand_y = x - aim_x * 0.24 + aim_y * facing * 0.2, y - aim_y * 0.24 - aim_x * facing * 0.2
        out.sprites += (
            pose(x, y, aim + facing * 0.25 * recoil, 0, size, size * facing, 0, 0, 1, 1, 1, 1) + gun.packed,
            pose(hand_x, hand_y, 0, 0, FIGHTER_SIZE, FIGHTER_SIZE, 0, 0, *self.colour, 1) + parts["hand"],
        )

    def draw_hook(
        self, out: Sketch, parts: dict[str, bytes], at: Point, tip: Point | None, taut: bool, now: float
    ) -> None:
        """With no `tip`, a hook that was out a moment ago is reeled in."""
        x, y = at
        if tip:
            self._hook = tip
            self._hook_seen_at = now
        elif (left := 1 - (now - self._hook_seen_at) / REEL_TIME) > 0:
            tip = (x + (self._hook[0] - x) * left, y + (self._hook[1] - y) * left)
        else:
            return
        dx, dy = tip[0] - x, tip[1] - y
        length = hypot(dx, dy)
        whip = 0 if taut else min(length * 0.035, 0.22)
        out.ribbons.append(ribbon(x, y, x + dx / 2, y + dy / 2, *tip, 0.05, 0, *ROPE, length * 2.6, whip, now * 50))
        out.sprites.append(pose(*tip, atan2(dy, dx), 0, 1.1, 1.1, 0, 0, 1, 1, 1, 1) + parts["hook"])
