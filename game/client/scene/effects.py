"""Turns events into particles, beams, wobbles and shake."""

import math

from components import events
from components.command import aim_radians
from components.config import Rules
from components.snapshot import Snapshot
from components.specs.weapon import WeaponSpec
from components.units import BODY_HALF
from game.client.scene import bursts
from game.client.scene.beams import Beams
from game.client.scene.bounds import Bounds
from game.client.scene.colours import TEAM_COLOURS, Tint, tint
from game.client.scene.fighters import FighterDrawer
from game.client.scene.particles import Particles
from game.client.scene.remains import Remains
from game.client.scene.shake import Shake
from game.client.scene.tile_feats import TileFeats

MUZZLE_REACH = 1.5
FAR_OUTSIDE = 10.0  # tiles beyond the view at which nothing is worth emitting
BLAST_SHAKE_REACH = 4  # blast radii from the middle of the view
PICKUP_SPARKLE: Tint = (1, 0.96, 0.75)
DUST_TICKS = 5  # between a runner's puffs of dust
DUST_SPEED = 8  # a slower fighter raises none
TRAIL_LAG = 0.03  # seconds of travel by which dust and smoke lie behind what left them


class SceneEffects:
    """`viewer` and `bounds` are those of the last frame drawn."""

    def __init__(
        self, rules: Rules, fighters: FighterDrawer, behind: Particles, in_front: Particles, tile_feats: TileFeats
    ) -> None:
        self._rules = rules
        self._fighters = fighters
        self._behind = behind
        self._in_front = in_front
        self._spare_weapon = WeaponSpec()
        self._tile_feats = tile_feats
        self.beams = Beams()
        self.remains = Remains()
        self.shake = Shake()
        self.viewer: int | None = None
        self.bounds = Bounds(-math.inf, -math.inf, math.inf, math.inf)

    def take(self, snapshot: Snapshot, now: float) -> None:
        for event in snapshot.events:
            if self._is_worth_showing(event):
                self._show(event, snapshot, now)
        self._raise_dust(snapshot, now)
        self._leave_smoke(snapshot, now)

    def _weapon(self, name: str) -> WeaponSpec:
        return self._rules.weapons.get(name, self._spare_weapon)

    def _is_worth_showing(self, event: events.Event) -> bool:
        """A beam may cross the view from afar, and the camera is about to go where the viewer spawns."""
        if isinstance(event, events.Beamed):
            return True
        if isinstance(event, events.Spawned) and event.player == self.viewer:
            return True
        return self.bounds.holds(event.x, event.y, FAR_OUTSIDE)

    def _show(self, event: events.Event, snapshot: Snapshot, now: float) -> None:
        match event:
            case events.Did():
                self._show_feat(event, snapshot, now)
            case events.Fired():
                self._show_shot(event, snapshot, now)
            case events.Beamed():
                self.beams.add(self._weapon(event.weapon), event.path, now)
            case events.Struck():
                away_from_wall = math.atan2(event.normal_y, event.normal_x)
                colour = tint(self._weapon(event.weapon).colour)
                self._in_front.emit(bursts.IMPACT, now, event.x, event.y, away_from_wall, colour)
            case events.Blasted():
                self._show_blast(event, now)
            case events.Hurt():
                self._show_hurt(event, snapshot, now)
            case events.Died():
                self._show_death(event, snapshot, now)
            case events.Spawned():
                animation = self._fighters.animation(snapshot, event.player)
                animation.spawn(now)
                self._in_front.emit(bursts.SPAWN, now, event.x, event.y, colour=animation.colour)
            case events.PickedUp() | events.ThingReturned():
                self._in_front.emit(bursts.SPARKLE, now, event.x, event.y, colour=PICKUP_SPARKLE)
            case events.ThingHurt():
                toward_shooter = math.atan2(-event.dy, -event.dx)
                self._in_front.emit(bursts.CHIP, now, event.x, event.y, toward_shooter)
            case events.ThingBroke() if not self._rules.thing_kind(event.kind).components.explodes:
                self._in_front.emit(bursts.SHATTER, now, event.x, event.y)
            case events.FlagChanged():
                self._show_flag_news(event, snapshot, now)

    def _show_shot(self, event: events.Fired, snapshot: Snapshot, now: float) -> None:
        weapon = self._weapon(event.weapon)
        angle = aim_radians(event.aim)
        self._fighters.animation(snapshot, event.player).fired_at = now
        if weapon.behaviour == "swing" or weapon.leaves:
            return
        muzzle_x = event.x + math.cos(angle) * MUZZLE_REACH
        muzzle_y = event.y + math.sin(angle) * MUZZLE_REACH
        self._in_front.emit(bursts.MUZZLE, now, muzzle_x, muzzle_y, angle, tint(weapon.colour))
        if event.player == self.viewer:
            self.shake.add(now, min(weapon.delay, 0.6) * 0.12)

    def _show_blast(self, event: events.Blasted, now: float) -> None:
        radius = max(self._weapon(event.weapon).blast_radius, 1)
        self._in_front.emit(bursts.BLAST, now, event.x, event.y, size=radius)
        distance = math.dist((event.x, event.y), self.bounds.middle)
        nearness = 1 - distance / (BLAST_SHAKE_REACH * radius)
        if nearness > 0:
            self.shake.add(now, 0.3 * nearness)

    def _show_hurt(self, event: events.Hurt, snapshot: Snapshot, now: float) -> None:
        animation = self._fighters.animation(snapshot, event.player)
        animation.hurt_at = now
        animation.squash(now, 0.2)
        angle = math.atan2(event.dy, event.dx)
        size = min(0.9 + event.damage / 100, 1.5)
        self._in_front.emit(bursts.HIT, now, event.x, event.y, angle, animation.colour, size)
        if event.player == self.viewer:
            self.shake.add(now, 0.1 + event.damage / 300)
        if self._weapon(event.weapon).behaviour == "swing":
            self._in_front.emit(bursts.THUMP, now, event.x - event.dx * BODY_HALF, event.y - event.dy * BODY_HALF)
            if event.by == self.viewer:
                self.shake.add(now, 0.2)

    def _show_death(self, event: events.Died, snapshot: Snapshot, now: float) -> None:
        animation = self._fighters.animation(snapshot, event.player)
        self.remains.throw(animation.loose_parts(), event.x, event.y, now)
        self._in_front.emit(bursts.DEATH, now, event.x, event.y, colour=animation.colour)
        if event.player == self.viewer:
            self.shake.add(now, 0.35)

    def _show_flag_news(self, event: events.FlagChanged, snapshot: Snapshot, now: float) -> None:
        if event.news == "captured" and event.by is not None:
            scorer = self._fighters.animation(snapshot, event.by)
            self._in_front.emit(bursts.CONFETTI, now, event.x, event.y, colour=scorer.colour)
        else:
            self._in_front.emit(bursts.SPARKLE, now, event.x, event.y, colour=tint(TEAM_COLOURS[event.team]), size=1.8)

    def _show_feat(self, event: events.Did, snapshot: Snapshot, now: float) -> None:
        animation = self._fighters.animation(snapshot, event.player)
        fighter = snapshot.fighters.get(event.player)
        x = event.x
        y = event.y
        match event.feat:
            case "jump":
                animation.squash(now, -0.25)
                self._behind.emit(bursts.JUMP, now, x, y - BODY_HALF)
            case "air_jump":
                animation.flipped_at = now
                self._behind.emit(bursts.AIR_JUMP, now, x, y - BODY_HALF)
            case "land":
                animation.squash(now, 0.3)
                self._behind.emit(bursts.LAND, now, x, y - BODY_HALF)
            case "pad":
                animation.squash(now, -0.4)
                self._tile_feats.show(event, now)
            case "vanish" | "teleport" | "splash":
                self._tile_feats.show(event, now)
            case "switch":
                animation.switched_at = now
            case "dash" if fighter:
                backward = math.atan2(-fighter.motion.vy, -fighter.motion.vx)
                self._behind.emit(bursts.DASH, now, x, y, backward)
            case "hook_wall" | "hook_fighter" | "hook_slip":
                toward_owner = math.atan2(fighter.motion.y - y, fighter.motion.x - x) if fighter else 0
                burst = bursts.HOOK_SLIP if event.feat == "hook_slip" else bursts.HOOK_BITE
                self._in_front.emit(burst, now, x, y, toward_owner)

    def _raise_dust(self, snapshot: Snapshot, now: float) -> None:
        for player, fighter in snapshot.fighters.items():
            if (snapshot.tick + player) % DUST_TICKS:
                continue
            motion = fighter.motion
            running = motion.on_ground and abs(motion.vx) > DUST_SPEED
            if running and self.bounds.holds(motion.x, motion.y, FAR_OUTSIDE):
                self._behind.emit(bursts.STEP, now, motion.x - motion.vx * TRAIL_LAG, motion.y - BODY_HALF + 0.08)

    def _leave_smoke(self, snapshot: Snapshot, now: float) -> None:
        for shot in snapshot.projectiles:
            weapon = self._weapon(shot.weapon)
            smokes = weapon.trail or weapon.behaviour == "grenade"
            if smokes and self.bounds.holds(shot.x, shot.y, FAR_OUTSIDE):
                x = shot.x - shot.vx * TRAIL_LAG
                y = shot.y - shot.vy * TRAIL_LAG
                self._behind.emit(bursts.TRAIL if weapon.trail else bursts.SMOKE, now, x, y, angle=snapshot.tick * 2.4)
