"""The world between two frames, as the views that a snapshot is made of."""

import math
from collections.abc import Mapping

from components.body import HOOK_IDLE, Motion
from components.command import AIM_STEPS, Command
from components.scoreboard import PlayerView
from components.snapshot import FighterView, ProjectileView
from components.things import Things
from components.units import TICK_RATE, Point
from components.world.flag import Carried
from components.world.thing import Thing
from game.net import rows
from game.net.frames import Format, Frame, stated_at
from game.net.rows import PLACE_STEPS, POSE_AIMS, POSE_STEPS, HookRow, PoseRow

FURTHEST_GUESS = 2  # ticks that movement is carried on past the newest frame
SLOWEST_RUN = 2  # tiles a second, below which a fighter is taken to hold no key
FASTEST = 200  # tiles a second
NO_HOOK = HookRow(HOOK_IDLE, 0, 0, 0)


class ShownMoment:
    """A time among the frames at hand, which are in order."""

    def __init__(self, format: Format, known: Mapping[int, Frame], tick: float) -> None:
        ticks = [*known]
        at = len(ticks) - 1
        while at > 1 and ticks[at - 1] >= tick:
            at -= 1
        self._format = format
        self._before = known[ticks[max(at - 1, 0)]]
        self._after = known[ticks[at]]
        self._newest = known[ticks[-1]]
        self._tick = min(max(tick, self._before.tick), self._after.tick + FURTHEST_GUESS)
        self._span = self._after.tick - self._before.tick or 1
        self._share = (self._tick - self._before.tick) / self._span
        self._nearest = self._before if self._share < 0.5 else self._after

    def fighters(self, players: Mapping[int, PlayerView]) -> dict[int, FighterView]:
        return {number: self._fighter(players[number]) for number in self._nearest.tables.poses if number in players}

    def projectiles(self) -> list[ProjectileView]:
        shots = []
        for key, row in self._after.tables.shots.items():
            frame = self._after
            if self._tick < stated_at(row, frame.tick) - 1:  # it has yet to be fired, or to bounce
                if key not in self._before.tables.shots:
                    continue
                frame = self._before
                row = frame.tables.shots[key]
            flight = self._format.shot_at(row, frame.tick, self._tick)
            shots.append(ProjectileView(key, row.owner, self._format.weapons[row.weapon], *flight))
        return shots

    def things(self, fighters: Mapping[int, FighterView]) -> Things:
        """In their newest state, since a taken flag is urgent, but each where it was at this moment."""
        newest = self._newest.things
        places: dict[int, Point] = {}
        for number in newest.differing_from(self._before.things) | newest.differing_from(self._after.things):
            if self._has_only_moved(number):
                old = self._before.things.of(Thing)[number]
                new = self._after.things.of(Thing)[number]
                if self._format.terrain.is_shorter_by_gate((old.x, old.y), (new.x, new.y)):
                    old = new = self._nearest.things.of(Thing)[number]
                places[number] = self._between(old.x, new.x), self._between(old.y, new.y)
        for number, carried in newest.of(Carried).items():
            if carried.by in fighters:
                places[number] = fighters[carried.by].motion.position
        return newest.moved(places)

    def _has_only_moved(self, number: int) -> bool:
        """One that has gained or lost a component, as by going home, may have jumped."""
        before, after, newest = (
            frame.things.components_of(number) for frame in (self._before, self._after, self._newest)
        )
        return Thing.__name__ in newest and before == after == newest

    def _between(self, old: float, new: float) -> float:
        return old + (new - old) * self._share

    def _fighter(self, player: PlayerView) -> FighterView:
        number = player.player
        kit = self._nearest.tables.kits[number]
        old, new = self._poses(number)
        motion = self._motion(number, old, new)
        turn = (new.aim - old.aim + POSE_AIMS // 2) % POSE_AIMS - POSE_AIMS // 2
        aim = round((old.aim + turn * min(self._share, 1)) * AIM_STEPS / POSE_AIMS) % AIM_STEPS
        command = Command(_direction(motion.vx), aim=aim)
        weapon = self._format.weapons[kit.weapon]
        ammo = {weapon: kit.shots} if weapon else {}
        protected = bool(kit.protected)
        return FighterView(
            number, player.team, kit.life, motion, command, kit.health, kit.armour, weapon, ammo, protected
        )

    def _poses(self, player: int) -> tuple[PoseRow, PoseRow]:
        """On each side of the moment, or the nearest twice if a death or a teleport lies between."""
        before = self._before.tables
        after = self._after.tables
        if player in before.poses and player in after.poses and before.kits[player].life == after.kits[player].life:
            old = before.poses[player]
            new = after.poses[player]
            if not self._is_leap(_place_of(old), _place_of(new)):
                return old, new
        nearest = self._nearest.tables.poses[player]
        return nearest, nearest

    def _is_leap(self, old: Point, new: Point) -> bool:
        """Through a teleporter, or set down by a rule."""
        terrain = self._format.terrain
        is_too_far = math.dist(old, new) > FASTEST * self._span / TICK_RATE
        return is_too_far or bool(terrain.gate_pairs and terrain.is_shorter_by_gate(old, new))

    def _motion(self, player: int, old: PoseRow, new: PoseRow) -> Motion:
        stance = self._nearest.tables.poses[player].stance
        hook = self._nearest.tables.hooks.get(player, NO_HOOK)
        on_ground = stance & rows.ON_GROUND
        dashing = int(stance & rows.DASHING > 0)
        per_step = TICK_RATE / self._span / POSE_STEPS
        vx = (new.x - old.x) * per_step
        vy = 0.0 if on_ground else (new.y - old.y) * per_step
        return Motion(
            self._between(old.x, new.x) / POSE_STEPS,
            self._between(old.y, new.y) / POSE_STEPS,
            vx,
            vy,
            hook.x / PLACE_STEPS,
            hook.y / PLACE_STEPS,
            on_ground=on_ground,
            air_jumps=int(stance & rows.AIR_JUMP_LEFT > 0),
            dashes=int(stance & rows.DASH_READY > 0),
            dash_timer=dashing,
            dash_x=dashing * _direction(vx),
            dash_y=dashing * _direction(vy),
            hook=hook.state,
            hook_target=hook.target,
        )


def _place_of(pose: PoseRow) -> Point:
    return pose.x / POSE_STEPS, pose.y / POSE_STEPS


def _direction(speed: float) -> int:
    if abs(speed) <= SLOWEST_RUN:
        return 0
    return 1 if speed > 0 else -1
