"""One fighter's animation: feet, squash and stretch, face and gun."""

from collections.abc import Iterable, Mapping
from math import cos, exp, sin, tau

from components.body import Motion
from components.snapshot import FighterView
from components.specs.weapon import WeaponSpec
from components.units import BODY_HALF, Point
from game.client.scene.atlas import Sprite
from game.client.scene.colours import INK, WHITE, Tint, blend, tint
from game.client.scene.dash_trail import DashTrail
from game.client.scene.fighter_sprites import BODY_LIFT, FIGHTER_SIZE
from game.client.scene.frame_rows import FrameRows, sprite_row
from game.client.scene.rope import Rope
from game.client.scene.scarf import Scarf
from game.client.scene.swung_weapon import draw_smear, swing_pose

HORN: Tint = (1.0, 0.95, 0.84)
BUBBLE: Tint = (0.8, 0.97, 1.0)
GLARE: Tint = (2.6, 2.6, 2.6)  # above 1, a tint whitens the picture

GUN_SIZE = 1.15
LONGEST_GUN = 2.2  # times its height; a longer picture is drawn smaller
GRIP = 0.6  # tiles behind the middle of a swung weapon at which it is held
SHOULDER = 0.35  # tiles in front of the body's middle about which it turns
ARM_LENGTH = 0.8
STRIDE = 1.75  # radians of the run cycle to a tile
FULL_RUN_SPEED = 6
MOST_LEAN = 0.3  # radians
POSE_RATE = 22  # how quickly standing, running and flying blend into each other

# Seconds.
LONG_AGO = -100.0
FLASH_TIME = 0.06
GLARE_TIME = 0.08
HURT_TIME = 0.35
GROW_TIME = 0.16
FLIP_TIME = 0.34
WOBBLE_TIME = 0.5
BLINK_TIME = 0.1
BLINK_EVERY = 3.7


class FighterAnimation:
    """Events set the times that end in `_at`, and each frame's pose follows from them and from the motion."""

    def __init__(self, player: int, parts: Mapping[str, bytes]) -> None:
        self._parts = parts
        self.scarf = Scarf()
        self.rope = Rope(parts["hook"])
        self._trail = DashTrail()
        self.dress(WHITE, ())
        self.fired_at = LONG_AGO
        self.hurt_at = LONG_AGO
        self.switched_at = LONG_AGO
        self.flipped_at = LONG_AGO
        self._spawned_at = LONG_AGO
        self._squashed_at = LONG_AGO
        self._squash = 0.0
        self._time_offset = player * 1.37  # so that fighters do not blink and breathe together
        self._stride = 0.0
        self._airborne = 0.0  # from 0 to 1
        self._running = 0.0  # from 0 to 1

    def dress(self, colour: Tint, crests: Iterable[str], hat: Sprite | None = None) -> None:
        self.colour = colour
        self.scarf.dye(colour)
        self._crests = [(self._parts[crest], HORN if crest == "crest_red" else colour) for crest in crests]
        self._hat = hat
        self._boots = blend(colour, WHITE, 0.45)
        self._spent_boots = blend(colour, INK, 0.5)

    def spawn(self, now: float) -> None:
        self._spawned_at = now
        self.hurt_at = LONG_AGO
        self.rope = Rope(self._parts["hook"])
        self._trail = DashTrail()

    def loose_parts(self) -> list[tuple[bytes, Tint]]:
        """What is left flying when the fighter bursts."""
        boot = (self._parts["foot"], self._boots)
        hats = [(self._hat.packed, WHITE)] if self._hat else []
        return [*hats, *self._crests, boot, boot]

    def squash(self, now: float, amount: float) -> None:
        """Sets the body wobbling. A negative amount stretches it first."""
        self._squashed_at = now
        self._squash = amount

    def draw_body(
        self, out: FrameRows, fighter: FighterView, x: float, y: float, aim: float, now: float, dt: float
    ) -> None:
        motion = fighter.motion
        parts = self._parts
        self._advance_gait(motion, dt)
        facing = 1 if cos(aim) >= 0 else -1
        size = FIGHTER_SIZE * min((now - self._spawned_at) / GROW_TIME + 0.2, 1)
        stretch = self._stretch(motion, now)
        width = size / stretch
        height = size * stretch
        lean = self._lean(motion, now)
        bounce = self._running * 0.07 * abs(sin(self._stride))
        body_y = y + BODY_LIFT + (stretch - 1) * 0.5 * (1 - self._airborne) + bounce

        if motion.dash_timer:
            self._trail.extend(x, body_y, now)
        if now < self._trail.gone_at:
            self._trail.draw(out, self.colour, now)
        self.scarf.draw(out, motion, facing, x, body_y - 0.2, dt)
        back_foot, front_foot = self._feet(motion, x, y, facing, lean, size)
        skin = self.colour if now - self.hurt_at > GLARE_TIME else GLARE
        trunk = (x, body_y, lean, width * facing, height)
        out.sprites.append(back_foot)
        for crest, colour in self._crests:
            out.sprites.append(sprite_row(*trunk, *colour, 1, crest))
        out.sprites += (
            sprite_row(*trunk, *skin, 1, parts["body"]),
            sprite_row(*trunk, *self.scarf.colour, 1, parts["scarf"]),
            front_foot,
        )
        if self._hat:
            out.sprites.append(sprite_row(*trunk, *WHITE, 1, self._hat.packed))
        self._draw_eyes(out, x, body_y, aim, (lean, width, height), now)
        if fighter.protected:
            shimmer = 0.75 + 0.25 * sin(now * 14)
            out.sprites.append(sprite_row(x, y + BODY_LIFT, 0, size, size, *BUBBLE, shimmer, parts["bubble"]))

    def _advance_gait(self, motion: Motion, dt: float) -> None:
        if motion.on_ground:
            airborne = 0
            running = min(abs(motion.vx) / FULL_RUN_SPEED, 1)
        else:
            airborne = 1
            running = 0
        ease = 1 - exp(-POSE_RATE * dt)
        self._airborne += (airborne - self._airborne) * ease
        self._running += (running - self._running) * ease
        self._stride += motion.vx * STRIDE * dt

    def _stretch(self, motion: Motion, now: float) -> float:
        """The body's height, as a share of the usual."""
        if motion.dash_timer and motion.dash_x:
            return 0.8
        flight = self._airborne * min(abs(motion.vy) * 0.006, 0.16)
        breath = 0.02 * sin(now * 3 + self._time_offset)
        since = now - self._squashed_at
        wobble = self._squash * exp(-9 * since) * cos(24 * since) if since < WOBBLE_TIME else 0
        return 1 + flight + breath - wobble

    def _lean(self, motion: Motion, now: float) -> float:
        """Into the run, and right round in an air jump's somersault."""
        lean = max(min(-motion.vx * 0.012, MOST_LEAN), -MOST_LEAN)
        flip = (now - self.flipped_at) / FLIP_TIME
        if flip < 1:
            way = 1 if motion.vx >= 0 else -1
            lean -= tau * flip * (2 - flip) * way
        return lean

    def _feet(self, motion: Motion, x: float, y: float, facing: int, lean: float, size: float) -> tuple[bytes, bytes]:
        """Running feet circle. In the air they turn with the body, trail when rising and spread when falling."""
        air = self._airborne
        run = self._running
        way = 1 if motion.vx > 0 else -1
        step = run * 0.42 * sin(self._stride)
        lift = run * 0.15 * cos(self._stride) * way
        rise = max(min(motion.vy * 0.07, 1), -1)
        spread = (0.27 * (1 - run) + air * (0.03 - 0.08 * rise)) * facing + step
        drop = BODY_LIFT + BODY_HALF - 0.13 + air * (0.08 + 0.1 * rise)

        turn = lean * air
        across = cos(turn)
        along = sin(turn)
        middle_x = x + along * drop
        middle_y = y + BODY_LIFT - across * drop
        toes = turn - air * 0.6 * rise * facing
        colour = self._boots if motion.air_jumps or motion.on_ground else self._spent_boots
        boot = (size * facing, size, *colour, 1, self._parts["foot"])
        back = sprite_row(middle_x + across * spread, middle_y + along * spread + max(lift, 0), toes + step, *boot)
        front = sprite_row(middle_x - across * spread, middle_y - along * spread + max(-lift, 0), toes - step, *boot)
        return back, front

    def _draw_eyes(
        self, out: FrameRows, x: float, y: float, aim: float, shape: tuple[float, float, float], now: float
    ) -> None:
        """They shift toward the aim. `shape` is the body's lean, width and height."""
        aim_x = cos(aim)
        aim_y = sin(aim)
        x += aim_x * 0.17
        y += aim_y * 0.1 + 0.03
        if now - self.hurt_at < HURT_TIME:
            eyes = "eyes_hurt"
        elif (now + self._time_offset) % BLINK_EVERY < BLINK_TIME:
            eyes = "eyes_shut"
        else:
            eyes = "eyes"
        out.sprites.append(sprite_row(x, y, *shape, *WHITE, 1, self._parts[eyes]))
        if eyes == "eyes":
            out.sprites.append(
                sprite_row(x + aim_x * 0.075, y + aim_y * 0.08, *shape, *WHITE, 1, self._parts["pupils"])
            )

    def draw_gun(
        self, out: FrameRows, gun: Sprite, spec: WeaponSpec, x: float, y: float, aim: float, now: float
    ) -> None:
        growth = min(0.5 + (now - self.switched_at) * 5, 1)
        size = GUN_SIZE * min(1, LONGEST_GUN / gun.aspect) * growth
        draw = self._draw_swung if spec.behaviour == "swing" else self._draw_aimed
        draw(out, gun, spec, (x, y), aim, size, now - self.fired_at)

    def draw_empty_hand(self, out: FrameRows, x: float, y: float, aim: float) -> None:
        """It points where the hook would go."""
        out.sprites.append(self._hand(x + cos(aim) * ARM_LENGTH, y + sin(aim) * ARM_LENGTH))

    def _draw_swung(
        self, out: FrameRows, gun: Sprite, spec: WeaponSpec, body: Point, aim: float, size: float, since_shot: float
    ) -> None:
        x, y = body
        facing = 1 if cos(aim) >= 0 else -1
        pose = swing_pose(spec, since_shot)
        angle = aim + facing * pose.turn
        grip = pose.distance - GRIP
        draw_smear(out, spec, x, y, aim, since_shot)
        gun_x = x + cos(angle) * pose.distance + facing * SHOULDER
        gun_y = y + sin(angle) * pose.distance
        out.sprites += (
            sprite_row(gun_x, gun_y, angle, size, size * facing, *WHITE, 1, gun.packed),
            self._hand(x + cos(angle) * grip + facing * SHOULDER, y + sin(angle) * grip),
        )

    def _draw_aimed(
        self, out: FrameRows, gun: Sprite, spec: WeaponSpec, body: Point, aim: float, size: float, since_shot: float
    ) -> None:
        x, y = body
        aim_x = cos(aim)
        aim_y = sin(aim)
        facing = 1 if aim_x >= 0 else -1
        recoil = exp(-since_shot * 16) * min(0.5 + spec.delay, 1.2)
        reach = 1.0 - 0.3 * recoil
        gun_x = x + aim_x * reach
        gun_y = y + aim_y * reach + 0.05
        if since_shot < FLASH_TIME:
            self._draw_flash(out, gun_x, gun_y, aim, recoil, tint(spec.colour))
        hand_x = gun_x - aim_x * 0.24 + aim_y * facing * 0.2
        hand_y = gun_y - aim_y * 0.24 - aim_x * facing * 0.2
        kick = facing * 0.25 * recoil
        out.sprites += (
            sprite_row(gun_x, gun_y, aim + kick, size, size * facing, *WHITE, 1, gun.packed),
            self._hand(hand_x, hand_y),
        )

    def _hand(self, x: float, y: float) -> bytes:
        return sprite_row(x, y, 0, FIGHTER_SIZE, FIGHTER_SIZE, *self.colour, 1, self._parts["hand"])

    def _draw_flash(self, out: FrameRows, gun_x: float, gun_y: float, aim: float, recoil: float, glow: Tint) -> None:
        for size, colour in ((0.95, glow), (0.55, WHITE)):
            ahead = 0.95 + 0.1 * recoil + size * 0.25
            x = gun_x + cos(aim) * ahead
            y = gun_y + sin(aim) * ahead
            out.sprites.append(sprite_row(x, y, aim, size, size, *colour, 1, self._parts["flash"]))
