"""Turns events into particles, beams, wobbles and shake."""

import itertools
import math
from collections import deque

from components import events
from components.command import aim_radians
from components.config import Rules
from components.snapshot import Snapshot
from components.specs.weapon import WeaponSpec
from components.units import BODY_HALF, Point
from game.client.scene import bursts
from game.client.scene.cast import Cast
from game.client.scene.colours import TEAM_COLOURS, Tint, tint
from game.client.scene.gpu import Bounds
from game.client.scene.particles import Particles
from game.client.scene.shake import Shake
from game.client.scene.sketch import Sketch, stroke

BEAM_TIME = 0.28
MUZZLE_REACH = 1.5
FAR_OUTSIDE = 10.0  # tiles beyond the view at which nothing is worth emitting


class Effects:
    """`viewer` and `bounds` are those of the last frame drawn."""

    def __init__(self, rules: Rules, cast: Cast, behind: Particles, in_front: Particles) -> None:
        self._rules = rules
        self._cast = cast
        self._behind = behind
        self._front = in_front
        self._spare_weapon = WeaponSpec()
        self._beams: deque[tuple[float, Tint, float, tuple[Point, ...]]] = deque(maxlen=64)
        self.shake = Shake()
        self.viewer: int | None = None
        self.bounds: Bounds = (-math.inf, -math.inf, math.inf, math.inf)

    def take(self, snapshot: Snapshot, now: float) -> None:
        for event in snapshot.events:
            if isinstance(event, events.Beamed):
                weapon = self._weapon(event.weapon)
                self._beams.append((now, tint(weapon.colour), weapon.radius, event.path))
            elif self._near(event.x, event.y) or (isinstance(event, events.Spawned) and event.player == self.viewer):
                self._show(event, snapshot, now)
        self._leave_trails(snapshot, now)

    def _weapon(self, name: str) -> WeaponSpec:
        return self._rules.weapons.get(name, self._spare_weapon)

    def _near(self, x: float, y: float) -> bool:
        left, bottom, right, top = self.bounds
        return left - FAR_OUTSIDE < x < right + FAR_OUTSIDE and bottom - FAR_OUTSIDE < y < top + FAR_OUTSIDE

    def _show(self, event: events.Event, snapshot: Snapshot, now: float) -> None:
        emit = self._front.emit
        match event:
            case events.Did():
                self._show_feat(event, snapshot, now)
            case events.Fired(player, name, x, y, aim):
                weapon = self._weapon(name)
                angle = aim_radians(aim)
                self._cast.puppet(snapshot, player).fired_at = now
                muzzle = x + math.cos(angle) * MUZZLE_REACH, y + math.sin(angle) * MUZZLE_REACH
                emit(bursts.MUZZLE, now, *muzzle, angle, tint(weapon.colour))
                if player == self.viewer:
                    self.shake.add(now, min(weapon.delay, 0.6) * 0.12)
            case events.Struck(name, x, y, normal_x, normal_y):
                emit(bursts.IMPACT, now, x, y, math.atan2(normal_y, normal_x), tint(self._weapon(name).colour))
            case events.Blasted(_, name, x, y):
                radius = max(self._weapon(name).blast_radius, 1)
                emit(bursts.BLAST, now, x, y, size=radius)
                left, bottom, right, top = self.bounds
                if (away := math.dist((x, y), ((left + right) / 2, (bottom + top) / 2))) < 4 * radius:
                    self.shake.add(now, 0.3 * (1 - away / (4 * radius)))
            case events.Hurt(player, _, _, damage, x, y, dx, dy):
                puppet = self._cast.puppet(snapshot, player)
                puppet.hurt_at = now
                puppet.squash(now, 0.2)
                emit(bursts.HIT, now, x, y, math.atan2(dy, dx), puppet.colour, min(0.9 + damage / 100, 1.5))
                if player == self.viewer:
                    self.shake.add(now, 0.1 + damage / 300)
            case events.Died(player, _, _, x, y, _):
                puppet = self._cast.puppet(snapshot, player)
                self._cast.scatter(puppet, x, y, now)
                emit(bursts.DEATH, now, x, y, colour=puppet.colour)
                if player == self.viewer:
                    self.shake.add(now, 0.35)
            case events.Spawned(player, x, y):
                puppet = self._cast.puppet(snapshot, player)
                puppet.spawn(now)
                emit(bursts.SPAWN, now, x, y, colour=puppet.colour)
            case events.PickedUp(x=x, y=y) | events.PickupReturned(x=x, y=y):
                emit(bursts.SPARKLE, now, x, y, colour=(1, 0.96, 0.75))
            case events.FlagChanged(team, news, by, x, y):
                scorer = news == "captured" and by is not None
                colour = (
                    self._cast.puppet(snapshot, by).colour if scorer and by is not None else tint(TEAM_COLOURS[team])
                )
                emit(bursts.CONFETTI if scorer else bursts.SPARKLE, now, x, y, 0, colour, 1 if scorer else 1.8)

    def _show_feat(self, event: events.Did, snapshot: Snapshot, now: float) -> None:
        puppet = self._cast.puppet(snapshot, event.player)
        fighter = snapshot.fighters.get(event.player)
        x = event.x
        y = event.y
        emit = self._behind.emit
        match event.feat:
            case "jump":
                puppet.squash(now, -0.25)
                emit(bursts.JUMP, now, x, y - BODY_HALF)
            case "air_jump":
                puppet.flipped_at = now
                emit(bursts.AIR_JUMP, now, x, y - BODY_HALF)
            case "land":
                puppet.squash(now, 0.3)
                emit(bursts.LAND, now, x, y - BODY_HALF)
            case "switch":
                puppet.switched_at = now
            case "dash" if fighter:
                emit(bursts.DASH, now, x, y, math.atan2(-fighter.motion.vy, -fighter.motion.vx))
            case "hook_wall" | "hook_fighter" | "hook_slip":
                back = math.atan2(fighter.motion.y - y, fighter.motion.x - x) if fighter else 0
                self._front.emit(bursts.HOOK_SLIP if event.feat == "hook_slip" else bursts.HOOK_BITE, now, x, y, back)

    def _leave_trails(self, snapshot: Snapshot, now: float) -> None:
        emit = self._behind.emit
        tick = snapshot.tick
        for player, fighter in snapshot.fighters.items():
            motion = fighter.motion
            if motion.on_ground and (tick + player) % 5 == 0 and abs(motion.vx) > 8 and self._near(*motion.position):
                emit(bursts.STEP, now, motion.x - motion.vx * 0.03, motion.y - BODY_HALF + 0.08)
        for shot in snapshot.projectiles:
            if self._weapon(shot.weapon).behaviour == "grenade" and self._near(shot.x, shot.y):
                emit(bursts.SMOKE, now, shot.x - shot.vx * 0.03, shot.y - shot.vy * 0.03, tick * 2.4)

    def draw_beams(self, out: Sketch, now: float) -> None:
        while self._beams and now - self._beams[0][0] >= BEAM_TIME:
            self._beams.popleft()
        for fired_at, colour, radius, path in self._beams:
            left = 1 - (now - fired_at) / BEAM_TIME
            width = (radius + 0.1) * left
            for scale, paint in ((2.2, (*colour, 0.3)), (1.1, (*colour, 1)), (0.5, (1, 1, 1, 1))):
                thick = width * scale
                out.strokes += [stroke(*a, *b, thick, thick, *paint) for a, b in itertools.pairwise(path)]
